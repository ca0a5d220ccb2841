"""The symbols that the classifier tells apart, in the order of its outputs."""

from itertools import combinations

DIGITS = tuple("0123456789")
LETTERS = tuple("ABCDEFGHIJKLMNOPQRSTUVWXYZ")  # X is also the cross and the times sign
SIGNS = ("+", "-", "÷", "/", "?")
DIRECTIONS = tuple("nesw")
ARROW_SETS = tuple("".join(chosen) for count in (1, 2, 3, 4) for chosen in combinations(DIRECTIONS, count))
SHIP_ENDS = tuple(f"end-{direction}" for direction in DIRECTIONS)
RING, DISC, SQUARE, WAVES, STAR, TREE = "ring", "disc", "square", "waves", "star", "tree"
SEVERAL = "several"  # more than one symbol
JUNK = "junk"  # a scrap of line, a blot, a part of a symbol, or a digit on its side

SYMBOLS = (
    *DIGITS,
    *LETTERS,
    *SIGNS,
    *ARROW_SETS,
    *SHIP_ENDS,
    *(RING, DISC, SQUARE, WAVES, STAR, TREE, SEVERAL, JUNK),
)
