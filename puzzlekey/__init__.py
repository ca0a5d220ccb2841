"""Reads logic-puzzle booklets, solves every grid, and writes the answer key."""
