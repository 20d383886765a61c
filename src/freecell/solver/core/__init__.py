"""What every search is built from: cards as bits, positions, moves, and limits on the work."""
