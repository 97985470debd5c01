"""How dates are written. `strftime` would follow the system's locale, not the player's language."""

from datetime import date

from drills.messages import message
from trainer.language.words import say, tr

_MONTHS = (
    *(message("Jan"), message("Feb"), message("Mar"), message("Apr")),
    *(message("May"), message("Jun"), message("Jul"), message("Aug")),
    *(message("Sep"), message("Oct"), message("Nov"), message("Dec")),
)
_WEEKDAYS = (
    *(message("Mon"), message("Tue"), message("Wed"), message("Thu")),
    *(message("Fri"), message("Sat"), message("Sun")),
)


def month(day: date) -> str:
    return say(_MONTHS[day.month - 1])


def weekday(day: date) -> str:
    return say(_WEEKDAYS[day.weekday()])


def day_and_month(day: date) -> str:
    return tr("{day} {month}", day=day.day, month=month(day))


def month_and_year(day: date) -> str:
    return tr("{month} {year}", month=month(day), year=str(day.year))


def weekday_and_date(day: date) -> str:
    return tr("{weekday} {day:02} {month}", weekday=weekday(day), day=day.day, month=month(day))


def short_date(day: date) -> str:
    """
    >>> short_date(date(2027, 1, 4))
    '04 Jan 27'
    """
    return tr("{day:02} {month} {year:02}", day=day.day, month=month(day), year=day.year % 100)
