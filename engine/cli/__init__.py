"""`fitscope train`: the engine with no display."""
