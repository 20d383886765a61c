"""Holds each sentence of a hint to the table and to the line ahead."""

from freecell.coach import KeptLines
from support import hint_claims as claims
from support.coaching import extended, typed_game
from support.hinting import give_hint
from support.line_facts import LineFacts


def check_hint(hint):
    facts = LineFacts(hint.line, hint.aim)
    check_reason(facts, hint.reason)
    aim, *task = hint.goal.parts
    check_sentence(facts, aim, claims.AIMS)
    for sentence in task:
        check_sentence(facts, sentence, claims.TASKS)
        if sentence.template not in claims.STANDINGS:
            # To name the aim's own card or column again gives nothing away.
            assert {*facts.lifted, facts.onto, facts.to} & named_in(sentence) <= named_in(aim)
    purpose = hint.reason.parts[1]
    if task[-1].template in claims.FIRST_STEPS:
        assert named_in(task[-1]) <= named_in(purpose) or "a run later" in purpose.template
    elif hint.moves_to_aim > 1 and not facts.only_goes_home:
        assert named_in(aim) <= named_in(purpose), "It must go for the aim, or say what is first."


def check_reason(facts, reason):
    move, purpose, *remarks = reason.parts
    check_sentence(facts, move, claims.MOVES)
    check_sentence(facts, purpose, claims.PURPOSES)
    assert len(remarks) <= 1
    for remark in remarks:
        check_sentence(facts, remark, claims.REMARKS)
    told = remarks[0] if remarks else None
    if told and told.template in claims.BEARINGS:
        assert told.arguments["other"] in named_in(purpose)
    elif purpose.template in claims.DIGGING and named_in(purpose) < {*facts.sent_by_autoplay}:
        assert told and told.template in claims.COMPANY
        company = {*facts.sent_by_autoplay} - named_in(purpose)
        assert "count" in told.arguments or named_in(told) == company
    elif purpose.template in claims.DIGGING | claims.EMPTYING and (step := facts.unparked_at):
        assert bool(told) == (step <= claims.SOON and not facts.positions[step + 1].is_won)


def check_sentence(facts, sentence, known):
    assert sentence.template in known, f"No check knows this here: {sentence}"
    assert known[sentence.template](facts, **sentence.arguments), f"Untrue: {sentence}"


def named_in(sentence):
    """Its cards and columns."""
    return {value for value in sentence.arguments.values() if isinstance(value, str)}


def check_aims(hints):
    """Each aim of a game's hints lasts until it is reached, when promised. Gives their lengths."""
    lengths, rest = [], hints
    while rest:
        aim, promised = rest[0].aim, rest[0].moves_to_aim
        leg, rest = rest[:promised], rest[promised:]
        assert [(hint.aim, hint.done, hint.moves_to_aim) for hint in leg] == [
            (aim, done, promised - done) for done in range(promised)
        ]
        tables = [leg[0].line.start, *(hint.line.steps[0].after for hint in leg)]
        is_reached = LineFacts(leg[0].line, aim).is_reached
        assert [*map(is_reached, tables)] == [False] * promised + [True]
        lengths.append(promised)
    return lengths


def hints_to_the_win(number, autoplay, searcher, **table):
    """Each is asked for as a saved game's would be, with only text kept from the last."""
    history, text, hints = typed_game(number, autoplay=autoplay, **table), None, []
    while not history.position.is_won:
        hint, kept = give_hint(history, KeptLines.from_text(text), None, searcher)
        hints.append(hint)
        history, text = extended(history, hint.move), kept.to_text()
    return hints
