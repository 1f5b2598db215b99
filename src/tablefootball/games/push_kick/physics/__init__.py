"""The ball as a rigid body, and all that it can hit. It knows no rules, clock or random number."""
