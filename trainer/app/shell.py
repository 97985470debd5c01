"""The Textual app, which makes the services and switches between the pages."""

import asyncio
from collections.abc import Iterable
from functools import partial
from pkgutil import resolve_name
from typing import Any, ClassVar

from rich import _wrap
from textual import events, work
from textual.app import App, SystemCommand
from textual.binding import Binding, BindingType
from textual.events import Key
from textual.screen import Screen
from textual.theme import Theme

from db.store import Store
from drills.messages import message
from trainer.app.editing import is_editable, take_selection, wait_for_keys
from trainer.app.navigation import ALTERNATIVE_KEYS, PAGES, SELECT_ALL, Start, short_key_name
from trainer.app.page import LanguageChanged, Page, TextDialog, styles
from trainer.app.services import PracticeRequested, Services, tell
from trainer.app.themes import DARK, LIGHT
from trainer.language.characters import unbreakable_runs
from trainer.language.words import tr

# Textual wraps text with Rich, which breaks lines only at spaces and has no option to change that.
# Japanese has no spaces, so we replace the private function that splits a line into words.
_wrap.words = unbreakable_runs

# Ctrl+C is left out. It has its own binding, which copies if there is a selection.
_USUAL_KEYS = {
    alternative: key for key, alternative in ALTERNATIVE_KEYS.items() if alternative != "ctrl+c"
}
_FULL_WIDTH_OFFSET = ord("ａ") - ord("a")


class TrainerApp(App[str]):
    """The app's result is an error message if it had to stop, and otherwise None."""

    TITLE = "icmdrill"
    CSS_PATH = styles("app/app", "drill/drill")
    HORIZONTAL_BREAKPOINTS: ClassVar = [(0, "-narrow"), (80, "-usual"), (110, "-wide")]  # type: ignore[misc]
    VERTICAL_BREAKPOINTS: ClassVar = [(0, "-low"), (24, "-short"), (34, "-tall")]  # type: ignore[misc]
    BINDINGS: ClassVar[list[BindingType]] = [
        # This comes first, so that in a field it wins over the page that has the same key.
        Binding(SELECT_ALL, "select_all", show=False, priority=True),
        *(
            Binding(
                f"ctrl+{page.letter},f{page.function_key}",
                f"go('{name}')",
                show=False,
                priority=True,
            )
            for name, page in PAGES.items()
        ),
        Binding("question_mark,f1", "help", "Help", key_display="?"),
        Binding("ctrl+q", "quit", "Quit", priority=True),
        Binding("ctrl+c", "copy_or_quit", show=False, priority=True),
        Binding("ctrl+v,shift+insert", "paste", show=False, priority=True),
    ]

    def __init__(self, store: Store, start: Start | None = None) -> None:
        super().__init__()
        self.services = Services(self, store, start or Start())
        self._opening_page = self._styled = self._has_fresh_copy = False
        for name in PAGES:
            self.add_mode(name, partial(self._make_page, name))
        self.register_theme(DARK)
        self.register_theme(LIGHT)
        self.theme = LIGHT.name if self.services.settings.theme == LIGHT.name else DARK.name
        for name in set(self.available_themes) - {DARK.name, LIGHT.name}:
            self.unregister_theme(name)

    async def on_mount(self) -> None:
        self.theme_changed_signal.subscribe(self, self._save_theme)
        # We avoid DEFAULT_MODE: from Python 3.12, it mounts the inputs before any screen exists.
        self._opening_page = True
        if alone := self.services.start.alone:
            await self.push_screen(alone(self.services))
        else:
            await self.switch_mode(self.services.start.page)
        self._opening_page = False

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key) and not event.is_forwarded:
            event = _normalised(event)
        await super().on_event(event)

    def get_key_display(self, binding: Binding) -> str:
        return (
            short_key_name(binding.key)
            if binding.key in ALTERNATIVE_KEYS
            else super().get_key_display(binding)
        )

    def on_unmount(self) -> None:
        self.services.engine.stop()

    @work
    async def on_practice_requested(self, request: PracticeRequested) -> None:
        self.services.start = Start(planner=request.planner)
        # Textual's palette crashes if the page changes before it has mounted.
        while not self.screen.is_mounted:
            await asyncio.sleep(0.01)
        await self.switch_mode("drill")
        if isinstance(self.screen, Page):
            self.screen.practise(request.planner)

    async def on_language_changed(self, changed: LanguageChanged) -> None:
        for name in PAGES.keys() - {self.current_mode}:
            await self.remove_mode(name)
            self.add_mode(name, partial(self._make_page, name))
        await self.screen.recompose()
        for widget in self.screen.query(changed.focus):
            widget.focus()

    def refresh_css(self, animate: bool = True) -> None:
        # While the first page opens, Textual asks to parse every stylesheet three times. The theme
        # is already set, so once is enough.
        if not (self._opening_page and self._styled):
            self._styled = True
            super().refresh_css(animate)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("select_all", "paste"):
            return is_editable(self.focused)
        return not (action in ("go", "help", "command_palette") and self.screen.is_modal)

    async def action_go(self, page: str) -> None:
        if page == "learn" and isinstance(self.screen, Page):
            self.screen.choose_lesson()
        if page == self.current_mode and len(self.screen_stack) > 1:
            await self.screen.run_action("back")
        await self.switch_mode(page)

    def action_command_palette(self) -> None:
        from trainer.app.palette import Palette

        self.push_screen(Palette())

    def action_help(self) -> None:
        from trainer.app.help import help_rows

        self.push_screen(TextDialog(tr("Help"), help_rows()))

    async def action_select_all(self) -> None:
        if is_editable(field := self.focused):
            await wait_for_keys(field)
            field.select_all()

    async def action_copy_or_quit(self) -> None:
        """Copying clears the selection, so a second press always quits."""
        text = self.screen.get_selected_text()
        self.screen.clear_selection()
        if is_editable(field := self.focused):
            text = await take_selection(field) or text
        is_too_small = self.screen.has_class("-narrow") or self.screen.has_class("-low")
        if text and not is_too_small:
            self.copy_to_clipboard(text)
            tell(self, message("Copied. Press ctrl+c again to quit."))
        else:
            await self.action_quit()

    async def action_paste(self) -> None:
        """Textual cannot read the system's clipboard, so this pastes only what was copied here."""
        if self._has_fresh_copy:
            await self.on_event(events.Paste(self.clipboard))
        else:
            tell(self, message("Paste with your terminal's key, such as ctrl+shift+v."))

    def copy_to_clipboard(self, text: str) -> None:
        # Ctrl+X with nothing selected would empty the clipboard.
        if text:
            self._has_fresh_copy = True
            super().copy_to_clipboard(text)

    def on_app_blur(self) -> None:
        # The player may copy something newer in another window.
        self._has_fresh_copy = False

    async def action_quit(self) -> None:
        if isinstance(self.screen, Page):
            self.screen.leave()
        await self.services.wait_for_saves()
        self.exit()

    def get_system_commands(self, screen: Screen[Any]) -> Iterable[SystemCommand]:
        from trainer.app.palette import commands

        return commands(self, self.services)

    def _make_page(self, name: str) -> Page:
        page: type[Page] = resolve_name(f"trainer.{PAGES[name].screen}")
        return page(self.services)

    def _save_theme(self, theme: Theme) -> None:
        self.services.change_setting("theme", theme.name)


def _normalised(event: Key) -> Key:
    """Turn an alternative key, or a full-width letter or digit, into the key that is bound.

    A Japanese input method sends full-width characters. A field still receives them as typed.
    """
    if event.key in _USUAL_KEYS:
        return Key(_USUAL_KEYS[event.key], None)
    if (typed := event.character) and ("ａ" <= typed <= "ｚ" or "０" <= typed <= "９"):
        return Key(chr(ord(typed) - _FULL_WIDTH_OFFSET), typed)
    return event
