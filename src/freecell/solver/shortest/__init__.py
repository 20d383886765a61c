"""The searches for short wins: beams find them, and iterative deepening proves them shortest.

`shortest_win.py`, in the folder above, runs the two in turn.
"""
