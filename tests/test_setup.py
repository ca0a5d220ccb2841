import shutil
import subprocess
from pathlib import Path

import pytest

ENVIRONMENT = Path(__file__).parent.parent / "scripts/environment.sh"


def ensure_tesseract(folder, **stand_ins):
    """Runs the set-up's step on a system that has only these programs, each a line of shell."""
    for name in ("env", "grep", "chmod"):
        (folder / name).symlink_to(shutil.which(name))
    for name, body in {"id": "echo 501", "sudo": '"$@"', **stand_ins}.items():
        (folder / name).write_text(f"#!/bin/sh\n{body}\n")
        (folder / name).chmod(0o755)
    script = 'set -euo pipefail; source "$0"; ensure_tesseract'
    command = [shutil.which("bash"), "-c", script, ENVIRONMENT]
    return subprocess.run(
        command, env={"PATH": str(folder)}, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    )


@pytest.mark.parametrize("manager", ["apt-get", "dnf", "pacman", "zypper", "apk", "brew"])
def test_tesseract_is_announced_and_then_installed(tmp_path, manager):
    installs = """echo "asked: $*" >&2; printf '#!/bin/sh\\necho eng' >"$PATH/tesseract"; chmod +x "$PATH/tesseract" """
    done = ensure_tesseract(tmp_path, **{manager: installs})
    first, *_, last = done.stdout.splitlines()
    assert done.returncode == 0 and first.startswith("Installing Tesseract") and manager in first
    assert last.startswith("asked:") and "tesseract" in last


def test_nothing_is_installed_when_it_is_there(tmp_path):
    assert ensure_tesseract(tmp_path, tesseract="echo eng", brew="echo asked").stdout == ""


@pytest.mark.parametrize("programs", [{}, {"apt-get": "exit 100"}])
def test_set_up_goes_on_when_it_cannot_be_installed(tmp_path, programs):
    done = ensure_tesseract(tmp_path, **programs)
    assert done.returncode == 0 and "could not be installed" in done.stdout
