"""Background work: the training thread and the job queue."""
