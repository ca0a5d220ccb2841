"""`python -m puzzlekey` is the same as `puzzlekey`."""

from puzzlekey.cli import main

main()
