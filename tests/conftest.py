import os

import gui.preamble  # noqa: F401

# Tests need no display. Those of a real window start their own.
os.environ["QT_QPA_PLATFORM"] = "offscreen"
