"""A copy of the project, as someone who has just cloned it would have."""

import os
import shutil
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TOOLS = ROOT / ".tools"
SITE = Path(os.environ.get("SATTI_SITE") or ROOT / "frontend/dist")
BUILD_ENVIRONMENT = {
    "PATH": f"{TOOLS / 'bin'}{os.pathsep}{os.environ['PATH']}",
    # `make page` made it with the script that `sam build` and the wheel would run.
    "SATTI_BUILT_PAGE": str(SITE),
}


def copy_project(folder):
    ignored = [line.strip("/") for line in (ROOT / ".gitignore").read_text().split()]
    return Path(shutil.copytree(ROOT, folder, ignore=shutil.ignore_patterns(".git", *ignored)))


def run(*command, check=True, **options):
    """Returns the finished process, with both of its streams in `stdout`."""
    done = subprocess.run(
        command,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        **options,
    )
    assert done.returncode == 0 or not check, done.stdout[-8000:]
    return done
