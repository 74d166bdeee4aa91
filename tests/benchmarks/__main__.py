"""`python -m tests.benchmarks [NAME[:FILTER,FILTER] ...]` runs benchmarks, each in its own process.

A benchmark is a module in this folder with a `main()`, which finds any filters in `sys.argv[1:]`.
"""

import subprocess
import sys
from pathlib import Path


def run(requests):
    folder = Path(__file__).parent
    names = sorted(path.stem for path in folder.glob("*.py") if "\ndef main(" in path.read_text("utf-8"))
    if any(request.partition(":")[0] not in names for request in requests):
        print(f"The benchmarks are: {', '.join(names)}.", file=sys.stderr)
        return 2
    failed = False
    for request in requests or names:
        name, _, filters = request.partition(":")
        print(f"\n## {name}", flush=True)
        in_window = "gui." in (folder / f"{name}.py").read_text("utf-8")
        preamble = "import gui.startup; " * in_window  # as the app does first of all
        code = f"{preamble}from {__package__}.{name} import main; main()"
        command = [sys.executable, "-c", code, *filter(None, filters.split(","))]
        failed |= subprocess.run(command, cwd=folder.parent.parent).returncode != 0
    return int(failed)


sys.exit(run(sys.argv[1:]))
