"""Starting the application, and leaving it."""

import ctypes
import os
import sys

_M_ARENA_MAX = -8  # from malloc.h

# After each product, OpenBLAS's helper threads spin for 100 ms, on the core that training or drawing needs.
# NumPy reads this when it is first imported.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
if sys.platform == "linux":
    # glibc would keep up to eight heaps for each core, and each would grow to the most that it ever held.
    ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 2)
