"""Puzzles of our own, and the means to draw, lay out and damage them."""
