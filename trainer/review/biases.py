"""A steady lean, loose or tight, as a sentence."""

from collections.abc import Sequence

from drills.figures import points
from drills.messages import Message, message
from drills.progress.review import Bias
from engine.mental.lobby import Stage
from trainer.app.views.text import Row, dim, strong
from trainer.language.words import tr

_MOSTLY = 0.6

# Each opens the two sentences of `bias_words`, and is used nowhere else.
_SITUATIONS = {
    Stage.EARLY: message("Early on"),
    Stage.APPROACH: message("Approaching the money"),
    Stage.BUBBLE: message("On the bubble"),
    Stage.CASHED: message("Just in the money"),
    Stage.DEEP: message("Deep in the money"),
    Stage.LAST_TABLES: message("At the last tables"),
    Stage.FINAL_TABLE: message("At the final table"),
    Stage.SHORT_HANDED: message("Short-handed"),
    Stage.SIT_AND_GO: message("In a sit and go"),
    Stage.SATELLITE: message("In a satellite"),
}


def bias_rows(biases: Sequence[Bias]) -> list[Row]:
    formulas = [bias.formula_points / bias.points > _MOSTLY for bias in biases]
    rows: list[Row] = [
        [strong(bias_words(bias)), dim(" *" if formula else "")]
        for bias, formula in zip(biases, formulas, strict=True)
    ]
    if any(formulas):
        rows.append([dim(tr("* Mostly the formula's own error, not yours."))])
    return rows


def bias_words(bias: Bias) -> str:
    """
    >>> bias_words(Bias(Stage.BUBBLE, True, -3.0, 0.0, 40, 2.0))
    'On the bubble, when covered, you are 3.0 points too loose.'
    """
    where, size = _situation(bias), points(abs(bias.points))
    if bias.points < 0:
        return tr("{situation}, you are {size} points too loose.", situation=where, size=size)
    return tr("{situation}, you are {size} points too tight.", situation=where, size=size)


def _situation(bias: Bias) -> Message:
    if bias.stage is None:
        return {
            True: message("When covered"),
            False: message("When covering"),
            None: message("Overall"),
        }[bias.covered]
    stage = _SITUATIONS[bias.stage]
    return {
        True: message("{situation}, when covered", situation=stage),
        False: message("{situation}, when covering", situation=stage),
        None: stage,
    }[bias.covered]
