"""The ITSF referee for singles. It reads the ball, the rods and the events, and knows no physics."""
