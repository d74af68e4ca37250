"""Fetch the programs that the tests need and that this machine lacks: `make tools`.

With the argument `platforms`, those that tests/platforms needs besides.
Each comes from the system's packages or from conda-forge. Those from conda-forge go in .tools/.
"""

import asyncio
import os
import shutil
import subprocess
import sys
from pathlib import Path

import rattler

TOOLS = Path(__file__).resolve().parents[2] / ".tools"
BIN = TOOLS / "bin"

CHANNEL = "conda-forge"
FONTS = {
    "/usr/share/fonts/truetype/noto/NotoSansDevanagari-Regular.ttf": "fonts-noto-core",
    "/usr/share/fonts/truetype/noto/NotoColorEmoji.ttf": "fonts-noto-color-emoji",
}
# For each set of tests: the commands that would do, and the package that has one.
FROM_APT: dict[str, dict[tuple[str, ...], str]] = {
    "tests": {
        ("chromium", "chromium-browser", "google-chrome"): "chromium",
        ("turnserver",): "coturn",
        ("cc",): "gcc",
        ("git",): "git",
    },
    "platforms": {
        ("firefox-esr", "firefox"): "firefox-esr",
        ("WebKitWebDriver",): "webkit2gtk-driver",
        ("Xvfb",): "xvfb",
    },
}
FROM_CONDA = {
    # Debian's Caddy would start a web server as it is installed.
    "tests": {"python3.14": ["python=3.14", "pip"], "caddy": ["caddy"]},
    "platforms": {"geckodriver": ["geckodriver"]},
}


def works(command: str) -> bool:
    """On PATH and really there, which a version manager's shim may not be."""
    path = shutil.which(command, path=f"{BIN}{os.pathsep}{os.environ['PATH']}")
    return path is not None and subprocess.run([path, "--version"], capture_output=True).returncode == 0


def install_system_packages(wanted: dict[tuple[str, ...], str]) -> None:
    missing = [package for commands, package in wanted.items() if not any(map(shutil.which, commands))]
    if os.environ.get("SATTI_CHROMIUM") and "chromium" in missing:
        missing.remove("chromium")
    if not shutil.which("apt-get"):
        if missing:
            sys.exit(
                f"The tests need these on PATH. Install them with your package manager: {', '.join(missing)}"
            )
        return
    if "chromium" in missing:
        missing.append("chromium-headless-shell")  # optional: the tests are quicker in it
    missing += [package for path, package in FONTS.items() if not Path(path).exists()]
    if missing:
        print("Installing", *missing, flush=True)
        as_root = [] if os.geteuid() == 0 else ["sudo"]
        apt = [*as_root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
        subprocess.run([*apt, "update"], check=True)
        subprocess.run([*apt, "install", "-y", *missing], check=True, stdout=subprocess.DEVNULL)


async def create_environment(prefix: Path, packages: list[str]) -> None:
    chosen = await rattler.solve([CHANNEL], packages, virtual_packages=rattler.VirtualPackage.detect())
    await rattler.install(chosen, prefix, show_progress=False)


def install_conda_packages(wanted: dict[str, list[str]], prefix: Path) -> None:
    if all(map(works, wanted)):
        return
    packages = [package for each in wanted.values() for package in each]
    print("Installing", *packages, flush=True)
    asyncio.run(create_environment(prefix, packages))
    for command in wanted:
        (BIN / command).unlink(missing_ok=True)
        (BIN / command).symlink_to(prefix / "bin" / command)


def main(needed_by: str = "tests") -> None:
    BIN.mkdir(parents=True, exist_ok=True)
    install_system_packages(FROM_APT[needed_by])
    install_conda_packages(FROM_CONDA[needed_by], TOOLS / f"conda-{needed_by}")


if __name__ == "__main__":
    main(*sys.argv[1:])
