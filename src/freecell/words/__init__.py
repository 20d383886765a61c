"""What is said to people, as values that become text in the reader's language."""

from freecell.words.messages import (
    ENGLISH,
    Argument,
    Listed,
    Message,
    Sentences,
    and_list,
    day_in_figures,
    msg,
    msg_in,
    or_list,
    plural,
    quoted,
    sentences,
)

__all__ = [
    "ENGLISH",
    "Argument",
    "Listed",
    "Message",
    "Sentences",
    "and_list",
    "day_in_figures",
    "msg",
    "msg_in",
    "or_list",
    "plural",
    "quoted",
    "sentences",
]
