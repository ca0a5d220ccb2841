"""Frozen, typed data that the stages hand to each other. Imports nothing else of ours."""
