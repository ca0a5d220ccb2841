"""The vocabulary of rules, and the search that solves them and proves a solution unique."""
