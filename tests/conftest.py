import os
import sys
from pathlib import Path

import gui.startup  # noqa: F401

# Tests need no display. Those of a real window start their own.
os.environ["QT_QPA_PLATFORM"] = "offscreen"
if sys.platform == "win32":  # where the offscreen platform looks for no fonts of its own accord
    os.environ["QT_QPA_FONTDIR"] = str(Path(os.environ["WINDIR"], "Fonts"))
