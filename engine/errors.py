"""The one error that the engine raises on purpose."""


class ArgumentError(ValueError):
    """An argument that the engine can't use. Any other exception from the engine is a bug.

    Its text is English. The template and its values are kept too, for a caller that translates.

    >>> str(ArgumentError("seat {seat} is listed more than once", seat=3))
    'seat 3 is listed more than once'
    """

    def __init__(self, template: str, /, **values: str | float) -> None:
        super().__init__(template)
        self.template, self.values = template, values

    def __str__(self) -> str:
        return self.template.format(**self.values)
