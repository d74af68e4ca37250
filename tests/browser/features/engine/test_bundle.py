"""The files that the site ships for Pyodide, run as they are."""

import json
import os
import subprocess
import urllib.request
import zipfile
from pathlib import Path

import pytest

from tests.browser.features.engine import seeded_rounds
from tests.support.browser_offline import SITE
from tests.support.project import ROOT, run
from tools.build.pyodide.trace import imports_of

HERE = Path(__file__).parent
LAYER = ROOT / "layers/satti_engine"
SEEDED_ROUNDS = Path(seeded_rounds.__file__).read_text("utf-8")
ROUNDS, ROOM_ROUNDS = 1000, 4


def in_pyodide(script, site=SITE):
    done = subprocess.run(
        ["node", HERE / "run_shipped.mjs", site], input=script, capture_output=True, encoding="utf-8"
    )
    if done.returncode:
        raise RuntimeError(done.stderr[-2000:])
    return json.loads(done.stdout)


def test_seeded_rounds_are_the_same_in_cpython_and_in_the_shipped_pyodide():
    play = f"[list(map(engine_round, range({ROUNDS}))), list(map(room_round, range({ROOM_ROUNDS})))]"
    rounds, rooms = in_pyodide(f"{SEEDED_ROUNDS}\njson.dumps({play})")
    assert len({tuple(round_["moves"]) for round_ in rounds}) == ROUNDS
    for seed, round_ in enumerate(rounds):
        assert round_ == seeded_rounds.engine_round(seed), f"seed {seed}"
    assert rooms == [seeded_rounds.room_round(seed) for seed in range(ROOM_ROUNDS)]


def test_everything_that_the_engine_imports_is_shipped_and_little_else():
    sources = sorted(LAYER.rglob("*.py"))
    own = {".".join(path.relative_to(LAYER).with_suffix("").parts) for path in sources}
    standard = {name for path in sources for name in imports_of(path.read_text("utf-8"))}
    wanted = sorted({name.removesuffix(".__init__") for name in own} | standard)
    script = f"""
import importlib, json
def missing(name):
    try:
        importlib.import_module(name)
    except ImportError:
        return True
json.dumps(list(filter(missing, {[*wanted, "unittest"]})))
"""
    assert {"hashlib", "satti_engine.bots.weights"} <= set(wanted)
    assert in_pyodide(script) == ["unittest"]


def test_an_import_inside_a_function_counts():
    assert imports_of("from . import own\ndef later():\n    import struct, os.path") == ["struct", "os.path"]


def test_a_crash_in_the_engine_is_reported_with_its_traceback():
    with pytest.raises(RuntimeError, match=r"(?s)bridge\.py.*KeyError: 'call'"):
        in_pyodide("from satti_engine.offline.bridge import call\ncall('{}')")


def suffixes_in(site, name):
    with zipfile.ZipFile(next(site.glob(f"assets/{name}-*.zip"))) as archive:
        return {Path(file).suffix for file in archive.namelist()}


@pytest.mark.parametrize("name", ["stdlib", "engine"])
def test_python_is_shipped_precompiled(name):
    suffixes = suffixes_in(SITE, name)
    assert ".pyc" in suffixes, "Run `make tools` for Python 3.14, and build the page again."
    assert ".py" not in suffixes


def test_a_build_that_does_not_precompile_says_so_and_ships_source_that_plays(tmp_path):
    site = tmp_path
    built = run("node", HERE / "build_runtime.mjs", site, env=os.environ | {"SATTI_PRECOMPILE": "0"})
    assert "ships as trimmed source" in built.stdout
    assert suffixes_in(site, "stdlib") == {".py"}
    assert in_pyodide(f"{SEEDED_ROUNDS}\njson.dumps(room_round(0))", site) == seeded_rounds.room_round(0)


def test_the_runtime_and_engine_are_served_in_four_megabytes(server):
    patterns = ["pyodide-*/*.mjs", "pyodide-*/*.wasm", "*.zip", "worker-*.js"]
    files = [path for pattern in patterns for path in SITE.glob(f"assets/{pattern}")]
    assert len(files) == 6
    total = 0
    for path in files:
        url = f"{server.url}/{path.relative_to(SITE).as_posix()}"
        with urllib.request.urlopen(urllib.request.Request(url, headers={"Accept-Encoding": "br"})) as reply:
            total += len(reply.read())
    assert total <= 4_000_000
