"""The app: five pages, and the store, settings and engine that they share."""

import asyncio
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from importlib import import_module
from typing import Any, ClassVar

from textual import work
from textual.app import App, SystemCommand
from textual.binding import Binding, BindingType
from textual.screen import Screen
from textual.theme import Theme

from db.errors import StoreError, UnusableFileError
from db.store import Store
from drills.study.plans import Planner
from drills.study.settings import Settings
from trainer.tui.drill.screen import DrillPage
from trainer.tui.engine_thread import EngineThread
from trainer.tui.page import TABS, Page, styles
from trainer.tui.start import Start
from trainer.tui.text_dialog import TextDialog
from trainer.tui.themes import DARK, LIGHT
from trainer.views.help import help_rows


def _later(module: str, name: str) -> Callable[[], Screen[Any]]:
    """A page that is imported when it is first opened, to keep the first question quick."""
    return lambda: getattr(import_module(f"trainer.tui.{module}"), name)()


class TrainerApp(App[str]):
    """If it has to stop, its result is the reason."""

    TITLE = "icmdrill"
    CSS_PATH = styles("app", "drill")
    MODES: ClassVar = {
        "drill": DrillPage,
        "review": _later("review.screen", "ReviewPage"),
        "lookup": _later("lookup.screen", "LookupPage"),
        "learn": _later("learn", "LearnPage"),
        "settings": _later("settings", "SettingsPage"),
    }
    HORIZONTAL_BREAKPOINTS: ClassVar = [(0, "-narrow"), (80, "-usual"), (110, "-wide")]  # type: ignore[misc]
    VERTICAL_BREAKPOINTS: ClassVar = [(0, "-low"), (24, "-short"), (34, "-tall")]  # type: ignore[misc]
    BINDINGS: ClassVar[list[BindingType]] = [
        *(
            Binding(
                f"ctrl+{tab.letter},{tab.function_key}", f"go('{name}')", show=False, priority=True
            )
            for name, tab in TABS.items()
        ),
        Binding("question_mark,f1", "help", "Help", key_display="?"),
        Binding("ctrl+q", "quit", "Quit", priority=True),
        Binding("ctrl+c", "quit", show=False, priority=True),
    ]

    def __init__(self, store: Store, start: Start | None = None) -> None:
        super().__init__()
        self.store = store
        self.start = start or Start()
        self.settings = Settings.read(store.settings())
        self.engine = EngineThread()
        self.lesson = self.start.skill
        """The skill whose lesson the learn page opens on next."""
        self._saving, self._last_failure = asyncio.Lock(), ""
        self.register_theme(DARK)
        self.register_theme(LIGHT)
        self.theme = LIGHT.name if self.settings.theme == LIGHT.name else DARK.name
        for name in set(self.available_themes) - {DARK.name, LIGHT.name}:
            self.unregister_theme(name)

    async def on_mount(self) -> None:
        self.theme_changed_signal.subscribe(self, self._keep_theme)
        # Not DEFAULT_MODE: from Python 3.12, its inputs would mount before there is any screen.
        await self.switch_mode(self.start.page)

    def on_unmount(self) -> None:
        self.engine.stop()

    def start_background_work(self) -> None:
        """Start the slow work; a page calls this once it has something on the screen."""
        if not self.engine.started:
            self.engine.start()
            self.set_timer(1, self._back_up)

    @work
    async def practise(self, planner: Planner) -> None:
        """Start a session on the drill page."""
        self.start = Start(planner=planner)
        await self.switch_mode("drill")
        if isinstance(self.screen, DrillPage):
            self.screen.begin(planner)

    def choose(self, name: str, value: object) -> None:
        """Change a setting, now and for later."""
        if getattr(self.settings, name) != value:
            self.settings = replace(self.settings, **{name: value})  # type: ignore[arg-type]
            self.save(partial(self.store.set_setting, name, value))

    @work
    async def save(self, write: Callable[[], object], done: str = "") -> None:
        """Write to the store off the event loop, in the order asked, and say so if it fails."""
        async with self._saving:
            try:
                await asyncio.to_thread(write)
            except StoreError as error:
                # The lookup saves at every pause in typing; once is enough to hear that it can't.
                if done or str(error) != self._last_failure:
                    self.store_failed(error)
                self._last_failure = str(error)
            except ValueError as error:
                self.tell(f"Not saved: {error}", warning=True)
            else:
                if done:
                    self.tell(done)

    async def saved(self) -> None:
        """Wait for the writes asked for so far."""
        await asyncio.sleep(0)
        async with self._saving:
            pass

    def store_failed(self, error: StoreError) -> None:
        if isinstance(error, UnusableFileError):
            self.exit(str(error), return_code=1)
        else:
            self.tell(str(error), warning=True)

    def tell(self, message: str, *, warning: bool = False) -> None:
        self.clear_notifications()
        self.notify(message, severity="warning" if warning else "information", markup=False)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return not (action in ("go", "help", "command_palette") and self.screen.is_modal)

    async def action_go(self, page: str) -> None:
        if page == "learn" and isinstance(self.screen, DrillPage):
            self.lesson = self.screen.skill_in_hand
        if page == self.current_mode and len(self.screen_stack) > 1:
            await self.screen.run_action("back")
        await self.switch_mode(page)

    def action_command_palette(self) -> None:
        from trainer.tui.palette import Palette

        self.push_screen(Palette(placeholder="A page, a skill or a stage…"))

    def action_help(self) -> None:
        self.push_screen(TextDialog("Help", help_rows()))

    async def action_quit(self) -> None:
        if isinstance(self.screen, Page):
            self.screen.leave()
        await self.saved()
        self.exit()

    def get_system_commands(self, screen: Screen[Any]) -> Iterable[SystemCommand]:
        from trainer.tui.palette import commands

        return commands(self)

    def _keep_theme(self, theme: Theme) -> None:
        self.choose("theme", theme.name)

    @work
    async def _back_up(self) -> None:
        try:
            await asyncio.to_thread(self.store.back_up_daily)
        except StoreError as error:
            self.store_failed(error)
