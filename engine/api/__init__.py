"""The child's side of `fitscope.train` and `fitscope.show`. The caller's side is resources/package."""
