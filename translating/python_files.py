"""The sentences of a Python file, and the prose in it that is not marked."""

import ast
import re
from collections.abc import Iterator
from typing import Final

from .findings import EXCUSE, PRODUCT, Fault, Finding, Sentence, unmarked

_MARKERS: Final = {"msg": ("text",), "msg_in": ("context", "text"), "plural": ("text", "plural")}
_SLOT: Final = "\0"
_PROSE: Final = re.compile(
    rf"[A-Za-z][,.:;]? [A-Za-z]*[a-z]{{2}}|{_SLOT}[,.:;]? [a-z]{{2}}|[a-z]{{2}}[,.:]? #?{_SLOT}"
    r"|^[A-Z][a-z]+( \w+)?[.!?…]$"
)
_SQL: Final = re.compile(
    r"\b(SELECT|INSERT|UPDATE|DELETE|CREATE|ALTER|DROP|PRAGMA|WHERE|FROM|BEGIN|ATTACH|DETACH|VACUUM"
    r"|AND|OR|NOT|IS|IN|AS|BY|DESC|LIKE|NULL|SAVEPOINT|RELEASE|ROLLBACK|INTEGER|TEXT)\b"
)
_MARKUP: Final = re.compile(r'''</?[!\w]+( html)?|[\w-]+="[^"]*"''')
# Patterns, and what only a programmer reads.
_NOT_FOR_PLAYERS: Final = re.compile(
    r"re\.\w+|(Assertion|Attribute|Key|Lookup|Memory|NotImplemented|Runtime|Type|Value)Error"
    r"|logging\..*"
)


def read_python(path: str, source: str) -> Iterator[Finding]:
    lines = ["", *source.splitlines()]

    def visit(node: ast.AST, is_excused: bool) -> Iterator[Finding]:
        is_excused = is_excused or _is_not_for_players(node) or _has_excuse(node, lines)
        children = list(ast.iter_child_nodes(node))
        if isinstance(node, ast.Call) and (fields := _MARKERS.get(_name_of(node.func))):
            yield _marked(path, node, fields)
            children = [*node.args[len(fields) :], *node.keywords]
        elif isinstance(node, ast.Constant | ast.JoinedStr):
            text = _text_of(node)
            if not is_excused and _is_prose(text):
                yield unmarked(path, node.lineno, text.replace(_SLOT, "…"))
            children = [child for child in children if not isinstance(child, ast.Constant)]
        for child in children:
            yield from visit(child, is_excused)

    return visit(ast.parse(source), False)


def _marked(path: str, call: ast.Call, fields: tuple[str, ...]) -> Finding:
    texts = [_text_of(each) for each in call.args[: len(fields)] if isinstance(each, ast.Constant)]
    if len(texts) < len(fields):
        return Fault(path, call.lineno, "a message's text must be a literal")
    names = [keyword.arg or "" for keyword in call.keywords]
    if "" in names:
        return Fault(path, call.lineno, "a message's slots must be written out")
    for keyword in call.keywords:
        choices = keyword.value
        words = [choices.body, choices.orelse] if isinstance(choices, ast.IfExp) else [choices]
        for word in words:
            if isinstance(word, ast.Constant) and re.search("[a-z]{2}", _text_of(word)):
                return unmarked(path, word.lineno, _text_of(word))
    given = dict(zip(fields, texts, strict=True))
    return Sentence(
        path, call.lineno, given["text"], given.get("plural"), given.get("context"), names
    )


def _is_prose(text: str) -> bool:
    return bool(_PROSE.search(_MARKUP.sub("|", text.replace(PRODUCT, "|")))) and not _SQL.search(
        text
    )


def _name_of(function: ast.expr) -> str:
    return ast.unparse(function).removeprefix("words.")


def _text_of(node: ast.expr) -> str:
    if isinstance(node, ast.JoinedStr):
        return "".join(map(_text_of, node.values))
    if isinstance(node, ast.Constant):
        return node.value if isinstance(node.value, str) else ""
    return _SLOT


def _is_not_for_players(node: ast.AST) -> bool:
    if isinstance(node, ast.Call):
        return bool(_NOT_FOR_PLAYERS.fullmatch(ast.unparse(node.func)))
    if isinstance(node, ast.Subscript):
        return ast.unparse(node.value) == "Literal"
    is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    return is_docstring or isinstance(node, ast.Assert)


def _has_excuse(node: ast.AST, lines: list[str]) -> bool:
    if not isinstance(node, ast.stmt | ast.expr):
        return False
    above, own = lines[node.lineno - 1], lines[node.lineno]
    return above.lstrip().startswith(f"# {EXCUSE}") or f"  # {EXCUSE}" in own
