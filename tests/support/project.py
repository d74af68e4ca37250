"""A copy of the project, as someone who has just cloned it would have."""

import os
import shutil
import subprocess
from pathlib import Path

from satti_local import paths

ROOT = Path(__file__).resolve().parents[2]
TOOLS = ROOT / ".tools"
BUILD_ENVIRONMENT = {
    "PATH": f"{TOOLS / 'bin'}{os.pathsep}{os.environ['PATH']}",
    # `make page` made it with the script that `sam build` and the wheel would run.
    "SATTI_BUILT_PAGE": str(paths.site()),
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
