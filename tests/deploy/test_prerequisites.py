import re
import shutil
import sys

import pytest

from tests.support.project import ROOT, run


@pytest.fixture
def path_with(tmp_path):
    def environment(*real, **scripts):
        for name in real:
            (tmp_path / name).symlink_to(shutil.which(name))
        for name, text in scripts.items():
            (tmp_path / name).write_text(f"#!/bin/sh\n{text}\n")
            (tmp_path / name).chmod(0o755)
        return {"PATH": str(tmp_path), "ARTIFACTS_DIR": str(tmp_path / "built")}

    return environment


@pytest.mark.parametrize("scripts", [{}, {"python3.14": "exit 127"}], ids=["absent", "an idle shim"])
def test_a_build_without_the_runtimes_python_names_it(path_with, scripts):
    make = ("make", "--makefile", "layers/Makefile", "build-EngineLayer")
    done = run(*make, check=False, cwd=ROOT, env=path_with("make", "sh", **scripts))
    assert done.returncode != 0
    assert "needs Lambda's Python on PATH as python3.14" in done.stdout


@pytest.mark.parametrize("present", [("sh",), ()], ids=["with a shell", "without"])
def test_a_build_without_node_names_it(path_with, present, tmp_path):
    build = (sys.executable, ROOT / "tools/build/deploy/page.py", tmp_path / "built")
    done = run(*build, check=False, env=path_with(*present))
    assert done.returncode != 0
    assert "Satti needs Node" in done.stdout
    assert "Traceback" not in done.stdout


def test_lambda_gets_the_library_versions_that_the_tests_ran_on():
    def pins(name):
        return set(re.findall(r"^\S+==\S+", (ROOT / "requirements" / name).read_text(), re.M))

    assert pins("lambda.txt")
    assert pins("lambda.txt") <= pins("dev.txt"), "Run `make lock`."
