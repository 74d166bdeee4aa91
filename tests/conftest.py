import os

# Tests need no display. The one test of a real window starts its own.
os.environ["QT_QPA_PLATFORM"] = "offscreen"
