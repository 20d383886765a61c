"""One function for each thing that a player can do. Each takes the open `Service` first.

`playing` may import `coaching`, and both may import `training`; never the other way.
"""

from freecell.service.core import Service, StaleRevision
from freecell.store import NotFound, StorageError

__all__ = ["NotFound", "Service", "StaleRevision", "StorageError"]
