"""Places in words: here, because the engine's own error messages need them too."""


def ordinal(place: int) -> str:
    """
    >>> [ordinal(place) for place in (1, 12, 23, 1507)]
    ['1st', '12th', '23rd', '1,507th']
    """
    endings = {} if place % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}
    return f"{place:,}{endings.get(place % 10, 'th')}"
