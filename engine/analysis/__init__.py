"""What can be said of a problem and of a run: optimum, inference, metrics, surface, diagnoses."""
