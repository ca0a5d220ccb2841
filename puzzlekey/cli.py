"""The command line: arguments and messages only. Each command imports what it needs, so that --help is quick."""

import io
import json
import os
import signal
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import typer

from puzzlekey.interpret.key_option import KEY_OPTION_HELP
from puzzlekey.model.errors import ExitCode, PuzzlekeyError
from puzzlekey.model.options import DEFAULT_TIME_LIMIT
from puzzlekey.options import read_options

DEFAULT_OUT = Path("puzzlekey-out")
INTERRUPTED = 128 + signal.SIGINT
EXIT_CODES = (
    "Exit codes: 0 all solved, 1 some need attention, 2 bad input, 3 missing dependency, 4 wrong password, "
    "5 unfinished (full disk, crash or hang)."
)

app = typer.Typer(
    help="Reads logic-puzzle booklets, solves every grid, and writes the answer key.",
    epilog=EXIT_CODES,
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,  # they show local variables, such as a password
    context_settings={"help_option_names": ["-h", "--help"]},
)

Inputs = Annotated[
    list[str], typer.Argument(metavar="INPUT...", help="PDFs, pictures, definitions, folders or puzz.link URLs.")
]
Out = Annotated[Path, typer.Option(metavar="DIR", help="Where the outputs go.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, one object a line, in place of the table.")]
Genre = Annotated[str | None, typer.Option(metavar="NAME", help="The genre of grids that have no heading.")]
Pages = Annotated[str | None, typer.Option(metavar="2,5-7", help="Only the puzzles on these pages.")]
Password = Annotated[str | None, typer.Option(metavar="WORD", help="Opens an encrypted PDF. A terminal asks for it.")]
Passwords = Annotated[str | None, typer.Option(metavar="FILE", help="Lines of `name.pdf = password`, or JSON.")]
Key = Annotated[str | None, typer.Option(metavar="FIELDS", help=KEY_OPTION_HELP)]
AsBooklet = Annotated[bool, typer.Option("--booklet", help="The inputs are one booklet's pages, in natural order.")]
TimeLimit = Annotated[float, typer.Option(metavar="SECONDS", help="For solving each puzzle.")]
Jobs = Annotated[int | None, typer.Option(metavar="N", min=1, help="Inputs at a time. [default: one for each core]")]
StallLimit = Annotated[
    float | None,
    typer.Option(metavar="SECONDS", min=0.1, max=10**6, help="Stop a worker that makes no progress. [default: 300]"),
]
Debug = Annotated[bool, typer.Option("--debug", help="Also write pictures of what each stage saw.")]


def _batch_command(solving: bool) -> Callable[..., None]:
    """`solve` and `read` take the same options, so that a command can be changed from one to the other."""

    def command(
        inputs: Inputs,
        out: Out = DEFAULT_OUT,
        as_json: AsJson = False,
        genre: Genre = None,
        pages: Pages = None,
        password: Password = None,
        passwords: Passwords = None,
        key: Key = None,
        as_booklet: AsBooklet = False,
        time_limit: TimeLimit = DEFAULT_TIME_LIMIT,
        jobs: Jobs = None,
        stall_limit: StallLimit = None,
        debug: Debug = False,
    ) -> None:
        from puzzlekey.batch.passwords import load_passwords
        from puzzlekey.batch.run import Plan, run
        from puzzlekey.terminal import Terminal, show_summary

        options = read_options(genre, pages, password, key, time_limit)
        known = load_passwords(passwords) if passwords else {}
        terminal = Terminal(as_json)
        try:
            booklets = run(Plan(inputs, out, options, solving, as_booklet, known, debug, jobs, stall_limit), terminal)
        except KeyboardInterrupt:
            terminal.close()
            print("Stopped. The same command takes up the rest.", file=sys.stderr)
            raise typer.Exit(INTERRUPTED) from None
        finally:
            terminal.close()
        if not as_json:
            show_summary(booklets, out)
        raise typer.Exit(max(booklet.exit_code for booklet in booklets))

    return command


app.command("solve", help="Solve every puzzle; write pictures, answer keys and a report.", epilog=EXIT_CODES)(
    _batch_command(solving=True)
)
app.command("read", help="Stop after reading; write a definition of each puzzle.")(_batch_command(solving=False))


@app.command()
def check(
    puzzles: Annotated[str, typer.Argument(help="A booklet, its output folder, or definitions.")],
    answers: Annotated[Path, typer.Argument(help="An official key or a contestant's answers: text, CSV or JSON.")],
    as_json: AsJson = False,
    genre: Genre = None,
    pages: Pages = None,
    password: Password = None,
    key: Key = None,
    time_limit: TimeLimit = DEFAULT_TIME_LIMIT,
) -> None:
    """Compare answers with ours, and total the points."""
    from puzzlekey.batch.direct import solved
    from puzzlekey.checking.entries import read_entries
    from puzzlekey.checking.marking import mark
    from puzzlekey.terminal import say, show_scorecard

    entries = read_entries(answers)
    contents, results = solved(puzzles, read_options(genre, pages, password, key, time_limit))
    for message in (*contents.errors, *contents.warnings):
        say(message)
    scorecard = mark(results, entries)
    show_scorecard(scorecard, as_json)
    verdict = ExitCode.ALL_SOLVED if scorecard.all_right else ExitCode.NEEDS_ATTENTION
    raise typer.Exit(max([verdict, *(error.exit_code for error in contents.errors)]))


@app.command()
def genres(as_json: AsJson = False) -> None:
    """List the genres that can be solved."""
    from puzzlekey.api import list_genres
    from puzzlekey.terminal import show_table

    listed = list_genres()
    if as_json:
        print("\n".join(map(json.dumps, listed)))
    else:
        rows = ((item["name"], item["title"], item["answer_form"], ", ".join(item["aliases"])) for item in listed)
        show_table(("Name", "Title", "Answer form", "Also called"), rows)


@app.command()
def schema() -> None:
    """Print the JSON Schema of a definition."""
    from puzzlekey.notation.schema import json_schema

    print(json.dumps(json_schema(), indent=2))


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"puzzlekey {version('puzzlekey')}")
        raise typer.Exit


@app.callback()
def _common(
    _: Annotated[bool, typer.Option("--version", help="Show the version and exit.", callback=_show_version)] = False,
) -> None:
    pass


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a title in any script, on a terminal in any encoding
    try:
        app(prog_name="puzzlekey")
    except PuzzlekeyError as error:
        from puzzlekey.terminal import say

        say(error)
        sys.exit(error.exit_code)
    except OSError as error:
        # Python would try the stream again on its way out, and print a traceback.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        print(f"{error.filename or 'Standard output'} can't be used ({error.strerror}).", file=sys.stderr)
        sys.exit(ExitCode.UNFINISHED)
