"""Running the real `freecell` command."""

import os
import subprocess
import sys

COMMAND = [sys.executable, "-m", "freecell"]


def run_freecell(
    *arguments: object, stdin: str = "", **environment: str
) -> subprocess.CompletedProcess[str]:
    """Run it to its end, with those variables added to the environment."""
    return subprocess.run(
        [*COMMAND, *map(str, arguments)],
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        env=os.environ | {"PYTHONIOENCODING": "utf-8"} | environment,
        timeout=120,
    )
