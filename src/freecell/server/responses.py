"""The API's replies as HTTP responses."""

from starlette.requests import Request
from starlette.responses import Response, StreamingResponse

from freecell.api import Reply, error_reply
from freecell.server.languages import catalogue_for
from freecell.words import Message


def response_of(reply: Reply) -> Response:
    if reply.file:
        return StreamingResponse(reply.file_in_parts(), reply.status, media_type=reply.media_type)
    headers = {"allow": reply.allow} if reply.allow else None
    return Response(reply.body, reply.status, headers, reply.media_type)


def error_response(request: Request, code: str, message: Message | str) -> Response:
    return response_of(error_reply(code, message, catalogue_for(request.headers)))
