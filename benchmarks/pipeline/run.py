"""Times the whole command, all default outputs included, beside Tesseract on the same pages.

python benchmarks/pipeline/run.py booklet FILE.pdf ...    one core against Tesseract at 200 dpi, and time by stage
python benchmarks/pipeline/run.py photo FILE [--genre G]  one picture, start-up included
python benchmarks/pipeline/run.py archive FOLDER          two cores against one, and the finished archive again
python benchmarks/pipeline/run.py pages FILE.pdf          a booklet against ten copies of it in one file
"""

import argparse
import cProfile
import os
import pstats
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import pypdfium2

BASELINE_DPI = 200
ONE_THREAD = dict.fromkeys(("OMP_THREAD_LIMIT", "OPENBLAS_NUM_THREADS", "OPENCV_FOR_THREADS_NUM"), "1")
PHOTO_RUNS = 5
COMMAND = str(Path(sys.executable).with_name("puzzlekey"))
# A stage's time is that of the function through which the pipeline enters it.
STAGES = {
    "render pages": [("document.py", "page"), ("document.py", "picture")],
    "find grids": [("lattice.py", "find_lattices"), ("figures.py", "find_figures")],
    "orient and OCR": [("survey.py", "_upright"), ("prose.py", "read_words")],
    "sections": [("sections.py", "split_sections"), ("naming.py", "identify")],
    "recognise": [("diagram.py", "recognize")],
    "solve and proof-read": [("definitions.py", "define"), ("pipeline.py", "solve_definition")],
}


@dataclass(frozen=True)
class Cost:
    seconds: float
    processor_seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s ({self.processor_seconds:.2f} s of processor), peak {self.megabytes:.0f} MB"


def measure(command: Sequence[object]) -> Cost:
    started = time.perf_counter()
    quiet = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    process = subprocess.Popen([str(part) for part in command], env=os.environ | ONE_THREAD, **quiet)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode not in (0, 1):
        sys.exit(f"{command} ended with {process.returncode}")
    unit = 1e6 if sys.platform == "darwin" else 1e3
    return Cost(time.perf_counter() - started, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / unit)


def solve(source: Path, *options: object) -> Cost:
    with tempfile.TemporaryDirectory() as out:
        return measure([COMMAND, "solve", source, "--out", out, *options])


def tesseract(source: Path) -> Cost:
    """One call for all the pages, with their rendering left out: the most that can be said for the baseline."""
    with tempfile.TemporaryDirectory() as folder:
        names = []
        for number, page in enumerate(pypdfium2.PdfDocument(source)):
            names.append(f"{folder}/{number}.pgm")
            page.render(scale=BASELINE_DPI / 72, grayscale=True).to_pil().save(names[-1])
        listing = Path(folder, "pages.txt")
        listing.write_text("\n".join(names))
        return measure(["tesseract", listing, "stdout", "--dpi", BASELINE_DPI])


def stages(source: Path, whole: Cost) -> dict[str, float]:
    """Shares of the whole command's time. A profiler divides up what a run that writes nothing takes."""
    import puzzlekey

    reading = measure([sys.executable, "-c", "import puzzlekey, sys; puzzlekey.solve_puzzles(sys.argv[1])", source])
    profile = cProfile.Profile()
    profile.runcall(puzzlekey.solve_puzzles, source)
    timings = pstats.Stats(profile)
    spent = {(Path(file).name, name): row[3] for (file, _, name), row in timings.stats.items() if "puzzlekey" in file}
    scale = reading.processor_seconds / whole.processor_seconds / timings.total_tt
    shares = {stage: sum(spent.get(entry, 0) for entry in entries) * scale for stage, entries in STAGES.items()}
    return shares | {"outputs and imports": 1 - sum(shares.values())}


def time_booklet(source: Path, _: Sequence[str]) -> None:
    ours, baseline = solve(source, "--jobs", 1), tesseract(source)
    print(f"  puzzlekey {ours}\n  Tesseract {baseline}")
    print(f"  ratio {ours.processor_seconds / baseline.processor_seconds:.2f} by processor time")
    print("  " + ", ".join(f"{stage} {share:.0%}" for stage, share in stages(source, ours).items()))


def time_photo(source: Path, options: Sequence[str]) -> None:
    runs = sorted((solve(source, *options) for _ in range(PHOTO_RUNS)), key=lambda cost: cost.seconds)
    print(f"  median of {PHOTO_RUNS}: {runs[PHOTO_RUNS // 2]}")


def time_archive(source: Path, _: Sequence[str]) -> None:
    one = solve(source, "--jobs", 1)
    with tempfile.TemporaryDirectory() as out:
        two, again = (measure([COMMAND, "solve", source, "--out", out, "--jobs", 2]) for _ in range(2))
    print(f"  one core {one}\n  two cores {two}: {one.seconds / two.seconds:.2f} times as fast")
    print(f"  finished archive again {again}\n  --help {measure([COMMAND, '--help'])}")


def time_pages(source: Path, _: Sequence[str]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        longer = pypdfium2.PdfDocument.new()
        for _copy in range(10):
            longer.import_pages(pypdfium2.PdfDocument(source))
        longer.save(Path(folder, "longer.pdf"))
        once, tenfold = solve(source, "--jobs", 1), solve(Path(folder, "longer.pdf"), "--jobs", 1)
    print(f"  once {once}\n  ten times {tenfold}")
    slower, larger = tenfold.processor_seconds / once.processor_seconds, tenfold.megabytes / once.megabytes
    print(f"  time x{slower:.1f}, memory x{larger:.2f}")


def main() -> None:
    kinds = {"booklet": time_booklet, "photo": time_photo, "archive": time_archive, "pages": time_pages}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("kind", choices=kinds)
    parser.add_argument("sources", nargs="+", type=Path)
    arguments, options = parser.parse_known_args()
    for source in arguments.sources:
        print(source.name, flush=True)
        kinds[arguments.kind](source, options)


if __name__ == "__main__":
    main()
