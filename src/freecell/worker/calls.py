"""Carrying the page's calls to the dispatch, in the worker that has the saved games."""

import codecs
import gc
import json
import re
import sys
from concurrent.futures import Future
from functools import partial
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path
from typing import Final, Protocol
from urllib.parse import unquote

from freecell import api
from freecell.api.errors import reply_to
from freecell.errors import FreeCellError
from freecell.service import Service
from freecell.service.coaching import keep_ratings
from freecell.words import ENGLISH
from freecell.worker.nesting import read_json_in_python
from freecell.worker.runner import Searchers, WorkerRunner, fit_a_phone

_GAME: Final = re.compile(r"/api/games/\d+")


class Page(Protocol):
    """Where answers go. It holds each back until what the call changed has been saved."""

    def line(self, number: int, text: str) -> None: ...

    def reply(self, number: int, status: int, text: str) -> None: ...


class Calls:
    def __init__(self, folder: str, page: Page, searchers: Searchers, mo_file: bytes = b"") -> None:
        """It answers in the language of that compiled catalogue, or else in English."""
        if sys.platform == "emscripten":
            read_json_in_python()
        self._page = page
        self._catalogue = GNUTranslations(BytesIO(bytes(mo_file))) if mo_file else ENGLISH
        runner = WorkerRunner(searchers)
        self.hear = runner.hear
        self.service: Service | None = None
        try:
            self.service = Service(Path(folder), runner)
        except FreeCellError as error:
            self._refusal = reply_to(error, self._catalogue)
        else:
            self.service.searches.adjust_effort = fit_a_phone
            keep_ratings(self.service)
        self._waiting: dict[int, Future[api.Reply]] = {}
        self._table: list[str] = []
        self._was_move = False
        # Otherwise each full collection walks every imported module, in the middle of a move.
        gc.freeze()

    def answer(self, number: int, method: str, address: str, body: bytes) -> None:
        if not self.service:
            self._page.reply(number, self._refusal.status, self._refusal.body)
            return
        path, _, query = address.partition("?")
        request = api.Request(method, unquote(path), query, bytes(body), self._catalogue)
        route = api.find_route(method, request.path)
        self._was_move = bool(route and route.is_move)
        if method == "POST" and (game := _GAME.match(path)):
            self._table = [game[0]]
        reply = api.dispatch(self.service, request, partial(self._page.line, number))
        self._waiting[number] = reply
        reply.add_done_callback(partial(self._send, number))

    def refuse_for_lack_of_memory(self, number: int) -> None:
        """The call's body could not even be handed over."""
        refusal = reply_to(MemoryError(), self._catalogue)
        self._page.reply(number, refusal.status, refusal.body)

    def abandon(self, number: int) -> None:
        if number in self._waiting:
            self._waiting[number].cancel()

    def first_answers(self) -> str:
        """JSON of the replies, by path, with which the next visit is drawn while Python starts."""
        assert self.service
        # A move does not wait for the home screen's. The clock's next beat brings it back.
        paths = ["/api/settings", *self._table, *([] if self._was_move else ["/api/home"])]
        replies = {}
        for path in paths:
            request = api.Request("GET", path, catalogue=self._catalogue)
            reply = api.dispatch(self.service, request).result(timeout=0)
            if reply.status == 200:
                replies[path] = reply.body
        return json.dumps(replies)

    def reread(self) -> None:
        """The files could not be saved, and have been put back as they were."""
        assert self.service
        self.service.reread()

    def _send(self, number: int, reply: Future[api.Reply]) -> None:
        del self._waiting[number]
        if reply.cancelled():
            return
        for part in codecs.iterdecode(reply.result().file_in_parts(), "utf-8"):
            self._page.line(number, part)
        self._page.reply(number, reply.result().status, reply.result().body)
