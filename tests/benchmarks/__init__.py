"""Timings beside peers. Every module here that has a `main()` is one benchmark."""
