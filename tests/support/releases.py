"""Other releases of the built app, made by adding to its files."""

import re
import shutil

from app_build.release import seal


def publish(site, folder, additions):
    """Serve a release in which each of those files begins with that text."""
    shutil.copytree(site.folder, folder)
    index = folder / "index.html"
    index.write_text(re.sub(r'data-release="\w+" ', "", index.read_text()))
    for name, text in additions.items():
        (folder / name).write_bytes(text.encode() + (folder / name).read_bytes())
    for made_by_sealing in ("service-worker.js", "release.json"):
        (folder / made_by_sealing).unlink()
    seal(folder)
    site.folder = folder
