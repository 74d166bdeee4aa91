import gc
import os
import signal
import sys
from pathlib import Path

import pytest

import gui.startup  # noqa: F401

# Tests need no display. Those of a real window start their own.
os.environ["QT_QPA_PLATFORM"] = "offscreen"
if sys.platform == "win32":  # where the offscreen platform looks for no fonts of its own accord
    os.environ["QT_QPA_FONTDIR"] = str(Path(os.environ["WINDIR"], "Fonts"))
# A shell starts a background job with Ctrl+C ignored, and the tests that press it would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """Libraries and tests live to the end, so the garbage collector need never search them."""
    gc.disable()
    try:
        return (yield)
    finally:
        gc.freeze()
        gc.enable()


@pytest.fixture(autouse=True)
def keep_compiled_programs(monkeypatch):
    """With the app's small cache, tests would compile the same programs again and again."""
    programs = sys.modules.get("engine.training.programs")  # to import it would be to load TensorFlow
    if programs and "FITSCOPE_ACTIONS" not in os.environ:  # a long random run measures the app's own memory
        monkeypatch.setattr(programs, "KEPT_MEGABYTES", 500)
