"""The one error that the engine raises on purpose."""

from functools import partial


class ArgumentError(ValueError):
    """An argument that the engine can't use. Any other exception from the engine is a bug.

    Its text is English. The template and its values are kept too, for a caller that translates.

    >>> ArgumentError("seat {seat} is listed more than once", seat=3)
    ArgumentError('seat 3 is listed more than once')
    """

    def __init__(self, template: str, /, **values: str | float) -> None:
        super().__init__(template.format(**values))
        self.template, self.values = template, values

    def __reduce__(self) -> tuple[object, ...]:
        # By default pickle and copy would pass the finished sentence back in as the template.
        return partial(type(self), self.template, **self.values), (), self.__dict__
