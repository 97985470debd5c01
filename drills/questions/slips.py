"""Mistakes that can be recognised from the number they lead to."""

from enum import StrEnum

from drills.messages import Message, message


class Slip(StrEnum):
    """The values are stored in the log, so they never change."""

    BIGGER_STACK = "bigger-stack"
    FACTOR_OF_TEN = "factor-of-ten"
    FORGOT_P0 = "forgot-p0"
    OTHER_METHOD = "other-method"
    FORGOT_THE_TWO = "forgot-the-two"
    FORGOT_B = "forgot-b"
    FORGOT_L = "forgot-l"
    UPSIDE_DOWN = "upside-down"
    PAST_THE_LIMIT = "past-the-limit"
    WHOLE_EQUITY = "whole-equity"


_DESCRIPTIONS: dict[str, Message] = {
    Slip.BIGGER_STACK: message("ΔX taken from the bigger stack"),
    Slip.FACTOR_OF_TEN: message("a zero too many or too few"),
    Slip.FORGOT_P0: message("P0 forgotten"),
    Slip.OTHER_METHOD: message("worked by the other method"),
    Slip.FORGOT_THE_TWO: message("the 2 in 2ΔX dropped"),
    Slip.FORGOT_B: message("the satellite term B left out"),
    Slip.FORGOT_L: message("4L left out of D"),
    Slip.UPSIDE_DOWN: message("the fraction turned upside down"),
    Slip.PAST_THE_LIMIT: message("20 × (BF − 1) used above BF 1.6"),
    Slip.WHOLE_EQUITY: message("50 not subtracted from the equity"),
}


def describe(slip: str) -> Message:
    """The log may hold a slip that only another version of the course knows."""
    return _DESCRIPTIONS.get(slip, message("a common mistake"))


def with_wrong_zeros(target: float, guess: float) -> float:
    """The target with the lost or extra zeros that bring it nearest to the guess."""
    return min(
        (target * 10.0**zeros for zeros in (-3, -2, -1, 1, 2, 3)), key=lambda t: abs(t - guess)
    )
