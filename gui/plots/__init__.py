"""What every plot is made of: axes, lines, scatters and gestures."""
