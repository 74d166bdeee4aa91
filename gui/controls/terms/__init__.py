"""The model at the top of the controls: its target, a list of columns to click, and its formula."""
