"""What must be the same on every machine of a cluster. Each is asked for `INSTALLED`."""

import sys
from importlib.metadata import version
from typing import Final

INSTALLED: Final = (
    f"freecell-coach {version('freecell-coach')}, Dask {version('distributed')} "
    f"and Python {sys.version_info.major}.{sys.version_info.minor}"
)
