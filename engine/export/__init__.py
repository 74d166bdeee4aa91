"""An experiment as a script, a Keras model or a table."""
