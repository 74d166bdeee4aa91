"""On Linux, Qt aborts if a system library is missing. This finds that out first and says what to install."""

import ctypes
import importlib.util
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from engine.text.i18n import Refusal

# The few whose Debian package is not the library's name followed by its version.
_DEBIAN = {
    "libglib-2.0.so.0": "libglib2.0-0",
    "libgthread-2.0.so.0": "libglib2.0-0",
    "libz.so.1": "zlib1g",
}


def check() -> None:
    """This raises `Refusal` with the command that installs what is missing."""
    if sys.platform != "linux":
        return
    spec = importlib.util.find_spec("PySide6")
    assert spec and spec.origin
    plugins = Path(spec.origin).parent / "Qt" / "plugins" / "platforms"
    platform = os.environ.get("QT_QPA_PLATFORM") or ("xcb" if os.environ.get("DISPLAY") else "")
    if not platform and not os.environ.get("WAYLAND_DISPLAY"):
        raise Refusal("There is no display to open the window on. `fitscope train FILE` needs none.")
    plugin = plugins / (
        "libqxcb.so" if platform == "xcb" and not os.environ.get("WAYLAND_DISPLAY") else "libqoffscreen.so"
    )
    try:
        ctypes.CDLL(str(plugin))
    except OSError as error:
        listing = subprocess.run(["ldd", plugin], capture_output=True, text=True).stdout
        missing = sorted(set(re.findall(r"(\S+) => not found", listing)))
        if not missing:
            raise Refusal(f"Qt cannot start: {error}") from error
        raise Refusal(
            f"Qt needs some system libraries. Install them with:\n\n    {install_command(missing)}"
        ) from error


def install_command(libraries: list[str]) -> str:
    if shutil.which("apt-get"):
        return "sudo apt-get install " + " ".join(dict.fromkeys(map(_debian_package, libraries)))
    if shutil.which("pacman"):
        return (
            f"sudo pacman -Fy && sudo pacman -S --needed $(pacman -Fq {' '.join(libraries)} | grep -v lib32)"
        )
    manager = "zypper" if shutil.which("zypper") else "dnf"
    return f"sudo {manager} install " + " ".join(f"'{name}()(64bit)'" for name in libraries)


def _debian_package(library: str) -> str:
    name, _, version = library.lower().partition(".so.")
    return _DEBIAN.get(library) or (f"{name}-{version}" if name[-1].isdigit() else name + version)
