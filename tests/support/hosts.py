"""HTTP clients of the routes in this process: through FastAPI, and straight into the dispatch."""

import pickle
from dataclasses import replace

import httpx
from fastapi.testclient import TestClient

from freecell import api
from freecell.server.app import create_app
from freecell.server.languages import catalogue_for
from freecell.service.searches import InlineRunner

ADDRESS = "http://127.0.0.1"


def server_client(service):
    return TestClient(create_app(service), base_url=ADDRESS)


def direct_client(service, checker=None):
    def handle(sent):
        query, catalogue = sent.url.query.decode(), catalogue_for(sent.headers)
        request = api.Request(sent.method, sent.url.path, query, sent.read(), catalogue)
        lines = []
        reply = api.dispatch(service, request, lines.append, checker).result(timeout=0)
        content = b"".join([*map(str.encode, [*lines, reply.body]), *reply.file_in_parts()])
        headers = {"content-type": reply.media_type}
        return httpx.Response(reply.status, content=content, headers=headers)

    return httpx.Client(base_url=ADDRESS, transport=httpx.MockTransport(handle))


class PicklingRunner(InlineRunner):
    """Starts no thread, and copies all that would cross between two workers."""

    def start(self, run):
        copy = replace(
            run,
            job=_copied(run.job),
            on_progress=lambda news: run.on_progress(_copied(news)),
            finish=lambda result: run.finish(_copied(result)),
        )
        super().start(copy)


def _copied(value):
    return pickle.loads(pickle.dumps(value))
