"""Checks an installed puzzlekey on the samples. Run it with that installation's Python, outside the checkout."""

import json
import subprocess
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parent.parent
SAMPLES = CHECKOUT / "samples"


def faults(out: Path):
    if Path(find_spec("puzzlekey").origin).is_relative_to(CHECKOUT):
        yield "puzzlekey is imported from the checkout"
    if find_spec("torch"):
        yield "PyTorch was installed with it"
    command = Path(sys.executable).with_name("puzzlekey")
    for name, puzzles in json.loads((SAMPLES / "answers.json").read_text()).items():
        done = subprocess.run([command, "solve", SAMPLES / name, "--out", out, "--json"], stdout=subprocess.PIPE)
        found = [(record["status"], record["answer"]) for record in map(json.loads, done.stdout.splitlines())]
        wanted = [("solved", puzzle["answer"]) for puzzle in puzzles]
        if done.returncode not in (0, 1) or found != wanted:
            yield f"{name}: exit code {done.returncode} and {found}, not {wanted}"
        if not (out / Path(name).stem / "report.html").exists():
            yield f"{name}: no report"


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit("\n".join(faults(Path(scratch))) or None)
