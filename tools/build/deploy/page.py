"""Build the page into a folder, for `make page`, `sam build` and the wheel. Usage: page.py FOLDER"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
FRONTEND = ROOT / "frontend"
INSTALLED = FRONTEND / "node_modules" / ".stamp"  # shared with the Makefile


def run(*command: str | Path) -> None:
    if subprocess.run(command, cwd=FRONTEND).returncode:
        sys.exit("The page could not be built.")


def main(folder: Path) -> None:
    if built := os.environ.get("SATTI_BUILT_PAGE"):
        shutil.copytree(built, folder, dirs_exist_ok=True)
        return
    # Windows may have no shell for the fuller check.
    if shell := shutil.which("sh"):
        run(shell, ROOT / "tools/build/need.sh", "node")
    npm = shutil.which("npm") or sys.exit("Satti needs Node, with npm, to build its page.")
    if not INSTALLED.exists() or INSTALLED.stat().st_mtime < (FRONTEND / "package-lock.json").stat().st_mtime:
        # The build's tools are development packages, which NODE_ENV=production would leave out.
        run(npm, "ci", "--include=dev")
        INSTALLED.touch()
    run(npm, "run", "build", "--", "--outDir", folder.resolve(), "--emptyOutDir", "--logLevel", "warn")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
