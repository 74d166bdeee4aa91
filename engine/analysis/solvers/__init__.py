"""The exact optimum, and the solvers that find it."""
