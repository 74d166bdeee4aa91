"""Many fits at once: cross-validated sweeps, and fits to many samples."""
