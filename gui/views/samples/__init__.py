"""The Samples view: fits to fresh samples, bootstrap resamples or permutations."""
