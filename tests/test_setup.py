"""`run` and `run.cmd`, on a project with no libraries to download."""

import ast
import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name

from resources.setup import bootstrap

PROJECT = tomllib.loads(bootstrap.PROJECT.read_text("utf-8"))
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs shell scripts")


def test_every_requirement_has_a_tested_version_and_no_address():
    lines = bootstrap.VERSIONS.read_text("utf-8").splitlines()
    assert not any("://" in line for line in lines)
    pins = [Requirement(line) for line in lines if not line.startswith("#")]
    versions = {pin.name: str(pin.specifier).removeprefix("==") for pin in pins}
    for each in map(Requirement, PROJECT["project"]["dependencies"] + PROJECT["dependency-groups"]["test"]):
        assert versions[canonicalize_name(each.name)] in each.specifier


def test_the_set_up_accepts_the_pythons_that_the_package_does():
    allowed = SpecifierSet(PROJECT["project"]["requires-python"])
    assert set(allowed.filter(f"3.{minor}" for minor in range(30))) == set(bootstrap.PYTHONS)


def test_an_old_python_can_read_the_set_up():
    assert ast.parse(Path(bootstrap.__file__).read_text("utf-8"), feature_version=(3, 6)).body


@posix
def test_an_unsupported_python_gives_way_to_a_supported_one_or_to_advice(tmp_path, monkeypatch):
    (old := tmp_path / "python3").write_text("#!/bin/sh\necho 3.9\n")
    old.chmod(0o755)
    (tmp_path / "python3.12").symlink_to(sys.executable)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(sys, "executable", str(old))
    assert bootstrap.find_python("") == ["python3.12"]
    with pytest.raises(bootstrap.SetupError, match="PYTHON names python3, which is not one"):
        bootstrap.find_python("python3")
    (tmp_path / "python3.12").unlink()
    with pytest.raises(bootstrap.SetupError, match=r"from 3.11 to 3.14. None is on the path.\nInstall"):
        bootstrap.find_python("")


@posix
def test_a_set_up_is_made_once_and_afresh_after_a_failure_or_for_another_python(tmp_path):
    root = tmp_path / "my clone"
    shutil.copytree(bootstrap.VERSIONS.parent, root / "resources" / "setup")
    shutil.copy(bootstrap.ROOT / "run", root)
    (root / "main.py").write_text("import sys; print(sys.argv[1:]); sys.exit(7)")
    # Stand-ins: the real pip takes seconds to put into each environment.
    (tmp_path / "pip.py").write_text("import sys; sys.exit('missing' in sys.argv)")
    first, other = tmp_path / "first", tmp_path / "other"
    for python in (first, other):
        python.write_text(
            f'#!/bin/sh\n[ "$2" = venv ] && set -- "$@" --without-pip\nexec "{sys.executable}" "$@"'
        )
        python.chmod(0o755)
    leftover = root / ".venv" / "leftover"

    def run(requirement, python=first):
        (root / "pyproject.toml").write_text(
            f"project.dependencies = ['{requirement}']\ndependency-groups = {{}}"
        )
        variables = os.environ | {"PYTHON": str(python), "PYTHONPATH": str(tmp_path)}
        done = subprocess.run([root / "run", "a b", ""], env=variables, capture_output=True, text=True)
        return done.returncode, done.stdout, "Setting Fitscope up" in done.stderr

    assert run("missing") == (2, "", True)
    leftover.touch()
    assert run("numpy") == (7, "['a b', '']\n", True) and not leftover.exists()
    assert run("numpy") == (7, "['a b', '']\n", False)
    leftover.touch()
    assert run("numpy", other) == (7, "['a b', '']\n", True) and not leftover.exists()
