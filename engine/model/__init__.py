"""The values that define a problem: data, settings, terms, losses and optimizers."""
