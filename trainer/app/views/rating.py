"""The rating as rows of text, for the review and the end of a table."""

from collections.abc import Sequence

from drills.messages import message, plural
from drills.play.record import PlayedTable
from drills.progress.rating import (
    FEWEST_DECISIONS,
    Goal,
    Rating,
    all_decisions,
    goals_reached,
    recent_rating,
)
from trainer.app.views.text import Row, Span, dim, styled
from trainer.language.numbers import MINUS
from trainer.language.words import tr, tr_plural

_GOALS = {
    Goal.BEAT_THE_CHART: message("beat the chart"),
    Goal.HALFWAY: message("halfway to the card"),
    Goal.NEAR_THE_CARD: message("close to the card"),
    Goal.BEAT_THE_CARD: message("beat the card"),
}


def rating_rows(tables: Sequence[PlayedTable]) -> list[Row]:
    """The recent rating, what it is worth and the next milestone; or else what a rating needs."""
    rating = recent_rating(tables)
    if rating is None:
        return [no_rating_row(tables)]
    return [rating_row(rating), worth_row(rating), milestone_row(rating)]


def no_rating_row(tables: Sequence[PlayedTable]) -> Row:
    missing = FEWEST_DECISIONS - len(all_decisions(tables))
    if missing <= 0:
        return [dim(tr("No rating yet: a chart without ICM would have got all your spots right."))]
    needs = tr_plural(
        "A rating needs {count} more decision at a table.",
        "A rating needs {count} more decisions at a table.",
        missing,
    )
    return [dim(needs)]


def rating_row(rating: Rating) -> Row:
    sentence = message(
        "Rating {share} ± {error}. The card's rules score {card}, and a chart without ICM 0%.",
        share=share(rating.share),
        error=f"{100 * rating.error:.0f}",
        card=share(rating.card_share),
    )
    return styled(sentence, share="strong")


def worth_row(rating: Rating) -> Row:
    buy_ins = f"{abs(rating.buy_ins_saved):.2f}"
    if rating.buy_ins_saved < 0:
        worth = plural(
            "You lost {buy_ins} buy-ins more than the chart in your last {count} decision.",
            "You lost {buy_ins} buy-ins more than the chart in your last {count} decisions.",
            rating.decisions,
            buy_ins=buy_ins,
        )
    else:
        worth = plural(
            "You saved {buy_ins} buy-ins against the chart in your last {count} decision.",
            "You saved {buy_ins} buy-ins against the chart in your last {count} decisions.",
            rating.decisions,
            buy_ins=buy_ins,
        )
    return styled(worth, buy_ins="strong")


def milestone_row(rating: Rating) -> Row:
    reached = goals_reached(rating)
    goal = next((goal for goal in Goal if goal not in reached), None)
    if goal is None:
        return [Span(tr("★ You beat the card, which is the last milestone."), "good")]
    ahead = message(
        "Next milestone: {goal} (clearly above {target}).",
        goal=_GOALS[goal],
        target=share(goal.value * max(rating.card_share, 0)),
    )
    stars = Span("★" * len(reached), "good"), dim("☆" * (len(Goal) - len(reached)) + " ")
    return [*stars, *styled(ahead, goal="accent")]


def share(value: float) -> str:
    """
    >>> share(0.624), share(-1.5), share(-0.001)
    ('62%', '−150%', '0%')
    """
    return f"{round(100 * value):,}%".replace("-", MINUS)
