"""What a browser with no key, or an old one, is shown in place of the game."""

import re
from base64 import b64encode
from hashlib import sha256
from html import escape
from typing import Final

from starlette.responses import HTMLResponse

from freecell.server.languages import catalogues
from freecell.words import Message, msg

NO_KEY: Final = msg(
    "This game needs its key. Scan the QR code, or open the link, that the computer showed when "
    "the game was started there."
)

# The page's own style sheets are behind the key.
# not translated: CSS
_STYLE: Final = """
:root { color-scheme: light dark; font: 1rem/1.5 system-ui, sans-serif }
main { max-width: 26rem; margin: 12vh auto 0; padding: 0 1rem }
label { display: block; margin-top: 1.5rem; font-weight: 600 }
input, button { box-sizing: border-box; width: 100%; min-height: 3rem; margin-top: .5rem;
  padding: 0 .75rem; border: 1px solid GrayText; border-radius: .6rem; font: inherit }
button { border: 0; background: #1d6b47; color: #fff; font-weight: 600 }
[role=alert] { padding-left: .75rem; border-left: 4px solid #d9534f }
"""
_STYLE_HASH: Final = b64encode(sha256(_STYLE.encode()).digest()).decode()
# not translated: a header
_POLICY: Final = (
    f"default-src 'self'; style-src 'sha256-{_STYLE_HASH}'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)


def key_in(text: str) -> str:
    """The key in a pasted link, or else the text itself."""
    found = re.search(r"[?&]key=([\w-]+)", text)
    return found[1] if found else text.strip()


def key_page(was_offered: bool, deal: str | None, language: str) -> HTMLResponse:
    """It has a field for the link, since a game on the home screen has no address bar."""

    def say(message: Message) -> str:
        return escape(message.text(catalogues()[language]))

    old_key = say(msg("That is not this game’s key any more, or it was cut short."))
    alert = f'<p role="alert">{old_key}</p>' if was_offered else ""
    kept = f'<input type="hidden" name="deal" value="{escape(deal)}">' if deal else ""
    page = (
        f'<!doctype html><html lang="{language}"><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>FreeCell Coach</title><style>{_STYLE}</style><main><h1>FreeCell Coach</h1>{alert}"
        f"<p>{say(NO_KEY)}</p><p>{say(msg('Your games are safe on that computer.'))}</p>"
        f'<form>{kept}<label for="key">{say(msg("Or paste the link here"))}</label>'
        '<input id="key" name="key" inputmode="url" required autocomplete="off" '
        'autocapitalize="off" autocorrect="off" spellcheck="false">'
        f"<button>{say(msg('Open the game'))}</button></form></main></html>"
    )
    return HTMLResponse(page, 403, {"content-security-policy": _POLICY})
