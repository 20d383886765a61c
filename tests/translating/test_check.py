"""The check behind `make lint`: what it finds, and what it lets pass."""

import pytest

from translating import check
from translating.source import read_files
from translating.template import template_of

UNMARKED = "is not marked"
FAULTY = {
    "name.py": ("msg(text)", "must be a literal"),
    "formatted.py": ('msg(f"Move {card}.")', "must be a literal"),
    "spread.py": ('msg("Move {card}.", **slots)', "must be written out"),
    "unfilled.py": ('msg("Move {card}.")', "differ in: card"),
    "spare.py": ('plural("A game", "{count} games", n, card=card)', "differ in: card"),
    "converted.py": ('msg("Move {card!r}.", card=card)', "differ in: card, card!r"),
    "clash.py": ('msg("One move"); plural("One move", "{count} moves", n)', "another plural"),
    "sentence.py": ('raise BadInput("That is no card.")', UNMARKED),
    "glued.py": ('text = f"{count} moves"', UNMARKED),
    "verb.py": ('msg("It {verb} home.", verb="is" if one else "are")', UNMARKED),
    "markup.py": ("page = '<p role=\"alert\">That is wrong</p>'", UNMARKED),
    "name.js": ("t(text);", "must be a literal"),
    "chosen.js": ('t(won ? "Won" : "Lost");', "must be a literal"),
    "formatted.js": ("t(`Move ${card}.`);", "must be a literal"),
    "spread.js": ('t("Move {card}.", { ...slots });', "must be written out"),
    "unfilled.js": ('tc("hint", "Move {card}.", { to });', "differ in: card, to"),
    "link.js": ('tNodes("Read <link>this</link>.");', "differ in: link"),
    "tag.js": ('t("Read <b>this</b>.");', "only tNodes"),
    "label.js": ('button("Undo");', UNMARKED),
    "glued.js": ("const text = `${count} moves`;", UNMARKED),
    "child.js": ('h("p", {}, won && "won");', UNMARKED),
    "attribute.js": ('h("p", { "aria-label": "empty" });', UNMARKED),
    "verb.js": ('t("It {verb} home.", { verb: "is" });', UNMARKED),
    "words.css": ('.home::after { content: "HOME"; }', UNMARKED),
    "text.html": ("<p>Turn it on.</p>", UNMARKED),
    "attribute.html": ('<main aria-label="Table"></main>', UNMARKED),
    "shortcut.webmanifest": ('{"shortcuts": [{"name": "New game"}]}', UNMARKED),
}
SOUND = {
    "a.py": """
'''A docstring is for programmers.'''
msg("Move {card} " "home.", card=msg_in("rank", "ace"))
plural("One game", "{count} games", n)
run("SELECT id FROM games")
header = "Cells: 3 of them"  # not translated: a file format
raise ValueError("a fault of ours")
""",
    "a.js": """
t("Move {card} " + "home.", { card: tc("rank", "ace") });
`${tnNodes("<b>One</b> <link>move</link>", "{count} moves", n, { link })}`;
h("p", { class: "panel stack" }, event.key === "Home" && "·");
""",
    "a.css": '.won::after { content: "✓"; justify-content: center; }',
    "a.html": '<title>FreeCell Coach</title><meta name="description" content="A game." />',
    "a.webmanifest": '{"description": "A game.", "display": "standalone"}',
}


@pytest.fixture(scope="module")
def faults():
    return read_files({path: source for path, (source, _) in FAULTY.items()})[1]


@pytest.mark.parametrize("path", FAULTY)
def test_each_kind_of_fault_is_found(faults, path):
    (fault,) = [each for each in faults if each.path == path]
    assert FAULTY[path][1] in fault.problem


def test_what_is_marked_is_in_the_template_once_and_nothing_else_is():
    sentences, faults = read_files(SOUND)
    assert faults == []
    assert {(each.context, each.id) for each in template_of(sentences) if each.id} == {
        (None, "Move {card} home."),
        ("rank", "ace"),
        (None, ("One game", "{count} games")),
        (None, ("<b>One</b> <link>move</link>", "{count} moves")),
        (None, "A game."),
    }


def test_the_command_fails_and_names_the_line(monkeypatch, capsys):
    monkeypatch.setattr(check, "package_files", lambda: {"a/b.py": '\nsay("Try it again.")'})
    assert check.main([]) == 1
    assert "a/b.py:2: 'Try it again.' is not marked" in capsys.readouterr().out
    assert check.main(["c/"]) == 0
