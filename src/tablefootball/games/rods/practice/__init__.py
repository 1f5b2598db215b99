"""Play outside a match: the lesson, the drills and free play."""
