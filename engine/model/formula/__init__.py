"""Model formulas, such as `log(price) ~ size*district`. Their text is parsed here and never run as code."""
