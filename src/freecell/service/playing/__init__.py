"""Starting a game and playing it: moves, the clock, Finish, the daily deal and the win."""
