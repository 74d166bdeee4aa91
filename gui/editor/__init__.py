"""The point editor: the data, the fit drawn over it, and the tools that change it."""
