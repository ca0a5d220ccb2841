"""The page on which a person checks a booklet's results."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from markupsafe import Markup

from puzzlekey.export.entry import Entry
from puzzlekey.export.html import filled
from puzzlekey.export.key import KeyRow, Listing, key_sections
from puzzlekey.export.solution_marks import attention_marks
from puzzlekey.export.svg import marks_svg
from puzzlekey.export.wording import urgency
from puzzlekey.model.definition import Repair
from puzzlekey.model.puzzle import EMPTY, SIDES, Spot
from puzzlekey.model.solution import Status

ADVICE = {
    Status.REVIEW: 'Compare the reading with the original. Correct it, or set "confirmed": true if it is right, in',
    Status.UNSOLVABLE: "If a clue was misread, correct it in",
    Status.AMBIGUOUS: "If a clue was missed, add it in",
    Status.TIMEOUT: "Raise --time-limit, or look for a missed clue in",
    Status.UNREADABLE: "The puzzle can be typed into",
    Status.UNSUPPORTED: 'If its rules are those of a supported genre, set "genre" in',
}


@dataclass(frozen=True)
class _Card:
    row: KeyRow
    entry: Entry
    definition_file: str

    @property
    def advice(self) -> str | None:
        return ADVICE.get(self.entry.result.status)

    @property
    def reading(self) -> Markup:
        """Drawn as the page is written, with doubtful and repaired clues highlighted."""
        marks = self.entry.redrawn()
        return Markup(marks_svg([*marks, *attention_marks(self.entry.result)], "What was read") if marks else "")

    @property
    def repairs(self) -> list[str]:
        return [_repair_sentence(repair) for repair in self.entry.result.definition.repairs]

    @property
    def notes(self) -> tuple[str, ...]:
        return (*self.entry.result.definition.notes, *self.entry.result.notes)


def report_html(listing: Listing, entries: Sequence[Entry], definition_files: Sequence[str]) -> Iterator[str]:
    cards = sorted(map(_Card, listing.rows, entries, definition_files), key=lambda card: urgency(card.row.status))
    return filled(
        "report.html",
        listing=listing,
        sections=key_sections(listing.rows),
        groups={
            "Needs attention": [card for card in cards if card.advice],
            "Solved": [card for card in cards if not card.advice],
        },
    )


def _repair_sentence(repair: Repair) -> str:
    first, chosen = ("nothing" if token == EMPTY else f"“{token}”" for token in (repair.first, repair.chosen))
    return (
        f"{_where(repair.spot)} looked most like {first} ({repair.first_confidence:.0%}); "
        f"proof-reading took it as {chosen} ({repair.chosen_confidence:.0%})."
    )


def _where(spot: Spot) -> str:
    if spot.field in SIDES:
        line = f"column {spot.col + 1:g}" if spot.field in ("top", "bottom") else f"row {spot.row + 1:g}"
        return f"The {spot.field} clue of {line}"
    return f"Row {spot.row + 1:g}, column {spot.col + 1:g}"
