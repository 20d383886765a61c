"""One function for each thing that a player can do. Each takes the open `Service` first."""

from freecell.service.core import Service, StaleRevision

__all__ = ["Service", "StaleRevision"]
