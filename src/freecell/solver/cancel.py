"""Calling a search off, or having it pause, from another thread."""

from collections.abc import Callable


class Cancel:
    """Calls off the searches that were given it, from any thread. They answer `unknown`."""

    def __init__(self) -> None:
        self.flags = bytearray(2)
        """Whether to stop, and whether to give way. A search reads them without the GIL."""
        self.give_way: Callable[[], None] | None = None

    def set(self) -> None:
        self.flags[0] = True

    def pause(self, give_way: Callable[[], None]) -> None:
        """Have the running search call that function, and go on when it returns."""
        self.give_way = give_way
        self.flags[1] = True
