"""The searches that decide whether a position can be won. `engine.pyx` runs them in turn."""
