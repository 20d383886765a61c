"""The few sentences that a review opens with. Each that speaks of par says what par is."""

from freecell.coach.causes import explain_cause
from freecell.coach.lines import History
from freecell.coach.par import Par
from freecell.coach.review.points import Review
from freecell.narration import name_move
from freecell.words import Message, msg, plural, sentences


def summarise(history: History, review: Review, known: Par, is_helped: bool) -> Message:
    par, is_shortest, is_comparable = known["par"], known["shortest"], known["comparable"]
    standing, played = review.standing, len(history.steps)
    if standing.lost_at == 0:
        return sentences(standing.message, msg("Every way of playing it loses."))
    if standing.lost_at and standing.cause:
        index = standing.lost_at - 1
        cause = explain_cause(standing.cause, history.before(index), history.steps[index])
        return sentences(standing.message, cause)
    if standing.verdict != "winnable":
        return sentences(standing.message, state_par(par, is_shortest))
    if not played:
        return sentences(msg("No move has been played."), state_par(par, is_shortest))
    needed = review.points[-1].moves_needed
    opening = _opening(history, needed)
    if not is_comparable or par is None or needed is None:
        return sentences(opening, state_par(par, is_shortest, is_comparable))
    if over := played + needed - par:
        return sentences(
            opening, _over_par(over, par, is_shortest), _account(history, review, over)
        )
    if not is_shortest:
        return sentences(opening, msg("That matches par, the shortest win found."))
    perfect = msg("It was a perfect game.") if history.position.is_won and not is_helped else None
    return sentences(opening, msg("That matches par, the shortest possible win."), perfect)


def state_par(par: int | None, is_shortest: bool, is_comparable: bool = True) -> Message:
    if not is_comparable:
        return msg(
            "Autoplay was changed during this game, so its moves cannot be compared with par, "
            "the shortest win."
        )
    if par is None:
        return msg("No win was found from the start.")
    if is_shortest:
        return plural(
            "Par, the shortest possible win, is {count} move.",
            "Par, the shortest possible win, is {count} moves.",
            par,
        )
    return plural(
        "Par, the shortest win found, is {count} move.",
        "Par, the shortest win found, is {count} moves.",
        par,
    )


def _opening(history: History, needed: int | None) -> Message:
    played = len(history.steps)
    if history.position.is_won:
        return plural("You won in {count} move.", "You won in {count} moves.", played)
    so_far = plural(
        "After {count} move, this game can still be won.",
        "After {count} moves, this game can still be won.",
        played,
    )
    if not needed:
        return so_far
    to_go = plural(
        "You can finish in {count} more move, making {total} in all.",
        "You can finish in {count} more moves, making {total} in all.",
        needed,
        total=played + needed,
    )
    return sentences(so_far, to_go)


def _over_par(over: int, par: int, is_shortest: bool) -> Message:
    if is_shortest:
        return plural(
            "That is {over} over par, the shortest possible win, which takes {count} move.",
            "That is {over} over par, the shortest possible win, which takes {count} moves.",
            par,
            over=over,
        )
    return plural(
        "That is {over} over par, the shortest win found, which takes {count} move.",
        "That is {over} over par, the shortest win found, which takes {count} moves.",
        par,
        over=over,
    )


def _account(history: History, review: Review, over: int) -> Message:
    """Which moves the moves over par came from."""
    if over != sum(point.wasted or 0 for point in review.points):
        return msg("Not every move could be measured.")
    own = {
        number: point.wasted
        for number, point in enumerate(review.points)
        if point.wasted and not point.is_hinted
    }
    if not own:
        return msg("The difference comes from hints, which do not always find the shortest win.")
    by_hints = over - sum(own.values())
    hints = plural("Hints added {count} move.", "Hints added {count} moves.", by_hints)
    worst = max(own, key=own.__getitem__)
    number, move = str(worst), name_move(history.before(worst - 1), history.steps[worst - 1].move)
    if len(own) == 1:
        if by_hints:
            rest = msg("The rest comes from move {number}, {move}.", number=number, move=move)
            return sentences(hints, rest)
        return msg("The difference comes from move {number}, {move}.", number=number, move=move)
    if own[worst] == 1:
        yours = plural(
            "You made {count} slower move, starting with move {number}, {move}.",
            "You made {count} slower moves, starting with move {number}, {move}.",
            len(own),
            number=number,
            move=move,
        )
    else:
        yours = plural(
            "Your biggest detour was move {number}, {move}, which added {count} move.",
            "Your biggest detour was move {number}, {move}, which added {count} moves.",
            own[worst],
            number=number,
            move=move,
        )
    return sentences(hints if by_hints else None, yours)
