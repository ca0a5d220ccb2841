"""Grid to diagram: every printed mark, with its alternatives."""
