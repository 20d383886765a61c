"""A second device, and carrying a backup from one to another."""

from contextlib import contextmanager

from freecell.service import Service
from freecell.service.searches import InlineRunner
from support.coaching import NARROW_BEAM, search_with_beam
from support.hosts import direct_client
from support.playing import answer


@contextmanager
def other_device(folder):
    with Service(folder, InlineRunner()) as service, direct_client(service) as client:
        search_with_beam(service, NARROW_BEAM)
        yield client


def restore(target, backup):
    return answer(target.post("/api/restore", content=backup))


def carry(source, target):
    restored = restore(target, source.get("/api/backup").content)
    return restored["added"], restored["updated"]
