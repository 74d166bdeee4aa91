"""On Windows, a double click on this file opens the window. Only a set-up shows a console."""

import subprocess
import sys

from resources.setup.bootstrap import ROOT, Environment

environment = Environment()
if not environment.is_ready():
    subprocess.call(["cmd", "/c", r".\run.cmd --help >nul || pause"], cwd=ROOT)
if environment.is_ready():
    subprocess.Popen([environment.python.with_name("pythonw.exe"), ROOT / "main.py", *sys.argv[1:]])
