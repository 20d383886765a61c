"""Finds the solver's weights. Run `python -m tuning --help`."""
