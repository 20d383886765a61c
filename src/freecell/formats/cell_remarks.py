"""What the reader says when it had to judge how many free cells a text means."""

from freecell.formats.cell_counts import CellCount
from freecell.words import Message, msg, plural, sentences


def taken_as_title(mention: CellCount, cells: int) -> Message:
    return plural(
        "“{words}” was taken as part of the title, so the game has {count} free cell.",
        "“{words}” was taken as part of the title, so the game has {count} free cells.",
        cells,
        words=mention.words,
    )


def taken_as_count(mention: CellCount) -> Message:
    return msg(
        "“{words}” in the title was taken as the number of free cells that the game has.",
        words=mention.words,
    )


def digit_passed_over(digit: int) -> Message:
    return msg(
        "The {digit} on a line of its own was taken as a title, not as the number of free cells.",
        digit=digit,
    )


def digit_taken_as_deal(digit: int) -> Message:
    return msg(
        "The {digit} on a line of its own was taken as the deal's number, "
        "not as the number of free cells.",
        digit=digit,
    )


def how_to_set(cells: int, at_shell: bool) -> Message:
    """How to give the game that many cells instead."""
    by_label = plural(
        "If the game has {count} free cell, say so in a line such as “Cells: {count}”.",
        "If the game has {count} free cells, say so in a line such as “Cells: {count}”.",
        cells,
    )
    # not translated: the command line's own advice
    return sentences(by_label, "The option --cells does the same." if at_shell else None)


def play_it_with(cells: int) -> Message:
    """The words for a button."""
    if not cells:
        return msg("Play it with no free cells")
    return plural("Play it with {count} free cell", "Play it with {count} free cells", cells)
