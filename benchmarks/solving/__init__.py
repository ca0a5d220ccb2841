"""Times the solver beside puzzlekit."""
