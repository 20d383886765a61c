"""The app's workers in one Python, taking turns. It is run under Pyodide, and natively too."""

import base64
import itertools
import json
import tempfile
from dataclasses import replace
from functools import partial

from freecell.worker.calls import Calls
from freecell.worker.searching import Searching


class Workers:
    """Stands for the JavaScript between them. A search runs only when `search` is called."""

    def __init__(self, beam, folder=None):
        self.jobs = {}
        self.lines = {}
        self.replies = {}
        self._numbers = itertools.count(1)
        self.searching = Searching()
        self.calls = Calls(folder or tempfile.mkdtemp(), self, self)
        if self.calls.service:
            searches = self.calls.service.searches
            fit = searches.adjust_effort
            searches.adjust_effort = lambda effort: replace(fit(effort), beam=beam, seconds=600)

    def line(self, number, text):
        self.lines[number].append(text)

    def reply(self, number, status, text):
        self.replies[number] = status, text

    def start(self, number, job):
        self.jobs[number] = job

    def stop(self, number):
        self.jobs.pop(number, None)

    def call(self, method, address, body=b""):
        number = next(self._numbers)
        self.lines[number] = []
        self.calls.answer(number, method, address, body)
        return number

    def search(self):
        """Do the latest job."""
        number, job = self.jobs.popitem()
        self.searching.carry_out(job, partial(self.calls.hear, number), lambda: True)

    def exchange(self, method, address, body_in_base64):
        """JSON of a call's status and whole text."""
        number = self.call(method, address, base64.b64decode(body_in_base64))
        while number not in self.replies:
            self.search()
        status, text = self.replies[number]
        return json.dumps([status, "".join([*self.lines[number], text])])
