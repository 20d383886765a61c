"""The page's files. A browser asks about each one every time, so none is stale after an upgrade."""

import hashlib
from pathlib import Path
from typing import Final

from fastapi import APIRouter, HTTPException, Request, Response

from freecell.server.index import filled_index
from freecell.server.styles import joined_styles

STATIC_FOLDER: Final = Path(__file__).parents[1] / "page"

# Not `mimetypes`: on Windows it reads the registry, where .js is often text/plain.
_MEDIA_TYPES: Final = {
    ".css": "text/css",
    ".html": "text/html",
    ".ico": "image/x-icon",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mo": "application/octet-stream",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}
_METHODS: Final = ["GET", "HEAD"]

router = APIRouter(include_in_schema=False)


@router.api_route("/", methods=_METHODS)
async def page(request: Request) -> Response:
    return _tagged(request, filled_index(STATIC_FOLDER).encode(), _MEDIA_TYPES[".html"])


@router.api_route("/manifest.webmanifest", methods=_METHODS)
async def manifest(request: Request) -> Response:
    return await static_file(request, "manifest.webmanifest")


@router.api_route("/static/styles.css", methods=_METHODS)
async def styles(request: Request) -> Response:
    return _tagged(request, joined_styles(STATIC_FOLDER), _MEDIA_TYPES[".css"])


@router.api_route("/static/{name:path}", methods=_METHODS)
async def static_file(request: Request, name: str) -> Response:
    """The files are small and many: reading one is quicker than handing it to a thread."""
    path = STATIC_FOLDER / name
    try:
        # Judged by name, not by resolving: some installers link each file to a cache.
        if ".." in path.parts or not path.is_relative_to(STATIC_FOLDER):
            raise HTTPException(404)
        media_type, content = _MEDIA_TYPES[path.suffix], path.read_bytes()
    except (KeyError, OSError, ValueError):
        raise HTTPException(404) from None
    return _tagged(request, content, media_type)


def _tagged(request: Request, content: bytes, media_type: str) -> Response:
    # The tag is of the content, since installers do not keep dates in order.
    headers = {"etag": f'"{hashlib.sha256(content).hexdigest()[:32]}"', "cache-control": "no-cache"}
    if request.headers.get("if-none-match") == headers["etag"]:
        return Response(status_code=304, headers=headers)
    return Response(content, headers=headers, media_type=media_type)
