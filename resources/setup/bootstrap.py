"""The set-up behind `run` and `run.cmd`: it builds an environment on first use, then runs the command in it.

An older Python must get as far as finding a supported one, so this file keeps to the syntax of 3.6.
"""

import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PROJECT = ROOT / "pyproject.toml"
VERSIONS = ROOT / "resources" / "setup" / "versions.txt"
PYTHONS = ("3.14", "3.13", "3.12", "3.11")
WINDOWS = sys.platform == "win32"

# Tools have environments of their own: Keras imports scikit-learn if it is there, which slows the app.
GROUPS = {"test": "test", "lint": "test", "benchmark": "benchmark"}

# TensorFlow has no wheels for a 32-bit or free-threaded build.
_VERSION = (
    "import sys, sysconfig\n"
    "if sys.maxsize > 2**32 and not sysconfig.get_config_var('Py_GIL_DISABLED'):\n"
    "    print('%d.%d' % sys.version_info[:2])"
)
_REQUIREMENTS = (
    "import pathlib, sys, tomllib\n"
    "project = tomllib.loads(pathlib.Path(sys.argv[1]).read_text('utf-8'))\n"
    "group = project['dependency-groups'].get(sys.argv[2], [])\n"
    "print(*project['project']['dependencies'], *group, sep='\\n')"
)
_GET_PYTHON = {
    "win32": "Install one with `winget install Python.Python.3.14`, or from https://www.python.org/downloads/",
    "darwin": "Install one with `brew install python@3.14`, or from https://www.python.org/downloads/",
}
_GET_PYTHON_ELSEWHERE = "Install uv (https://docs.astral.sh/uv/), and with it `uv python install 3.14`"


class SetupError(Exception):
    pass


def is_supported(python: "list[str]") -> bool:
    try:
        version = subprocess.check_output(
            [*python, "-S", "-c", _VERSION],
            stderr=subprocess.DEVNULL,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),  # or Windows may flash a console
        )
    except (OSError, subprocess.CalledProcessError):
        return False
    return version.strip() in [each.encode() for each in PYTHONS]


def find_python(named: str) -> "list[str]":
    """The command for the Python that the user named, or else for the first supported one."""
    candidates = [[sys.executable], *(["python" + each] for each in (*PYTHONS, "3", ""))]
    if WINDOWS:
        candidates += [["py", "-" + each] for each in PYTHONS]
    for python in [[named]] if named else candidates:
        if is_supported(python):
            return python
    fault = f"PYTHON names {named}, which is not one" if named else "None is on the path"
    raise SetupError(
        f"Fitscope needs a 64-bit Python from {PYTHONS[-1]} to {PYTHONS[0]}. {fault}.\n"
        f"{_GET_PYTHON.get(sys.platform, _GET_PYTHON_ELSEWHERE)}, then run this again in a new terminal."
    )


class Environment:
    """A virtual environment with the app's libraries, and those of one dependency group if it is named."""

    def __init__(self, group: str = "") -> None:
        self.group = group
        self.folder = ROOT / (".venv-" + group if group else ".venv")
        self.python = self.folder / ("Scripts/python.exe" if WINDOWS else "bin/python")
        self._installed, self._base = self.folder / "installed.txt", self.folder / "python.txt"
        self._wanted = PROJECT.read_bytes() + VERSIONS.read_bytes()
        self._named = os.environ.get("PYTHON", "")
        self._chosen = os.fsencode(shutil.which(self._named) or self._named)

    def is_whole(self) -> bool:
        """Whether the last set-up ended, and with a Python that is still installed and still wanted."""
        return (
            self._installed.exists()
            and (not self._named or self._base.read_bytes() == self._chosen)
            and is_supported([str(self.python)])
        )

    def is_ready(self) -> bool:
        return self.is_whole() and self._installed.read_bytes() == self._wanted

    def set_up(self) -> None:
        source = None if self.is_whole() else find_python(self._named)
        print(f"Setting Fitscope up in {self.folder}. This takes a few minutes, once.", file=sys.stderr)
        if self._installed.exists():
            self._installed.unlink()  # and written last, so that an interrupted set-up does not count
        if source:
            _step([*source, "-m", "venv", "--clear", self.folder], "No virtual environment could be made.")
            self._base.write_bytes(self._chosen)
        needs = subprocess.check_output([self.python, "-c", _REQUIREMENTS, PROJECT, self.group]).decode()
        pip = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        _step(
            [self.python, *pip, "--constraint", VERSIONS, *needs.splitlines()],
            "The libraries could not be installed. Check the network, the free space (3 GB), "
            "and that README.md lists this platform.",
        )
        _step([self.python, "-m", "compileall", "-q", ROOT / "engine", ROOT / "gui"], "The code is damaged.")
        self._installed.write_bytes(self._wanted)


def _step(command: "list[str | Path]", failure: str) -> None:
    if subprocess.call(command, stdout=sys.stderr):  # standard output is kept for the command's report
        raise SetupError(failure + " The next run starts afresh.")


def hand_over(command: "list[str]") -> int:
    if not WINDOWS:
        os.execv(command[0], command)
    # Windows cannot replace a process. Ctrl+C reaches both, and is the child's to handle.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)


def main(arguments: "list[str]") -> int:
    task = arguments[0] if arguments else ""
    environment = Environment(GROUPS.get(task, ""))
    if not environment.is_ready():
        environment.set_up()
    python = environment.python
    if task not in GROUPS:
        return hand_over([str(python), str(ROOT / "main.py"), *arguments])
    os.chdir(ROOT)
    if task == "lint":
        checks = [["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"]]
        return int(any(subprocess.call([python.with_name(tool), *rest]) for tool, *rest in checks))
    module = ["pytest", "-n", "2", "--dist", "loadfile"] if task == "test" else ["tests.benchmarks"]
    return hand_over([str(python), "-m", *module, *arguments[1:]])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except (SetupError, OSError) as error:
        print(error, file=sys.stderr)
        sys.exit(2)  # as for any refusal: 1 would say that training diverged
    except KeyboardInterrupt:
        sys.exit(130)
