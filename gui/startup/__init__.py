"""Starting the application, and leaving it."""

import os

# After each product, OpenBLAS's helper threads spin for 100 ms, on the core that training or drawing needs.
# NumPy reads this when it is first imported.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
