"""A list to choose from."""

from textual.widgets import OptionList


def can_page(options: OptionList) -> bool:
    """Textual raises KeyError on Page Up or Down in a list that has no room on the screen yet."""
    return bool(options.scrollable_content_region)


class Choices(OptionList):
    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action not in ("page_up", "page_down") or can_page(self)
