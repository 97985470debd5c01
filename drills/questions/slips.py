"""Mistakes that can be recognised from the number they lead to."""

from enum import StrEnum


class Slip(StrEnum):
    """The values are stored in the log, so they never change."""

    BIGGER_STACK = "bigger-stack"
    FACTOR_OF_TEN = "factor-of-ten"
    FORGOT_P0 = "forgot-p0"
    OTHER_METHOD = "other-method"
    FORGOT_THE_TWO = "forgot-the-two"
    FORGOT_B = "forgot-b"
    UPSIDE_DOWN = "upside-down"
    PAST_THE_LIMIT = "past-the-limit"
    WHOLE_EQUITY = "whole-equity"


DESCRIPTIONS: dict[str, str] = {
    Slip.BIGGER_STACK: "ΔX taken from the bigger stack",
    Slip.FACTOR_OF_TEN: "out by a power of ten",
    Slip.FORGOT_P0: "P0 forgotten",
    Slip.OTHER_METHOD: "worked by the other method",
    Slip.FORGOT_THE_TWO: "the 2 in 2ΔX dropped",
    Slip.FORGOT_B: "the satellite term B left out",
    Slip.UPSIDE_DOWN: "the fraction turned upside down",
    Slip.PAST_THE_LIMIT: "the 20× rule used above BF 1.6",
    Slip.WHOLE_EQUITY: "the whole equity needed, not the part above 50",
}

CURES: dict[str, str] = {
    Slip.BIGGER_STACK: "at-stake",
    Slip.FACTOR_OF_TEN: "d",
    Slip.FORGOT_P0: "k",
    Slip.FORGOT_THE_TWO: "bf",
    Slip.UPSIDE_DOWN: "bf",
    Slip.PAST_THE_LIMIT: "rp",
    Slip.WHOLE_EQUITY: "rp",
}
"""The skill that drills each slip away."""


def describe(slip: str) -> str:
    return DESCRIPTIONS.get(slip, slip)
