"""The postflop screen: it solves in the background, and then walks the hand by keys."""

import asyncio
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import ClassVar

from textual import work
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.widget import Widget

from drills.postflop import Comparison, Line, PostflopSpot, ProgressCallback, SolveKind, Step
from engine.cards.deck import CARDS, RANKS
from engine.errors import ArgumentError
from engine.games.postflop.solver import SolveProgress
from trainer.app.page import Dialog
from trainer.app.services import Services
from trainer.app.views.text import Row, dim
from trainer.app.widgets import Lines
from trainer.language.words import explain, tr
from trainer.postflop.view import (
    Option,
    deck_rows,
    ending_rows,
    loss_rows,
    options_of,
    progress_row,
    sizes_row,
    spot_rows,
    strategy_rows,
    usual_option,
)

_BAD_USE = 2
_ROOMY = (114, 38)
_SUITS = [card[1] for card in CARDS[:4]]


class _CancelledError(Exception):
    pass


class PostflopScreen(Dialog[None]):
    """It is the whole app while it runs, so closing it quits."""

    CSS_PATH = Path(__file__).with_name("postflop.tcss")
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "move(-1)", show=False),
        Binding("down", "move(1)", "Choose", key_display="↑↓"),
        Binding("left", "across(-1)", show=False),
        Binding("right", "across(1)", show=False),
        Binding("enter", "play", "Play it"),
        Binding("backspace", "back", "Back", key_display="←"),
        # These are bindings, so that a typed card can't overtake the keys before it.
        *(Binding(f"{r.lower()},{r}", f"rank({at})", show=False) for at, r in enumerate(RANKS)),
        *(Binding(f"{s},{s.upper()}", f"suit({at})", show=False) for at, s in enumerate(_SUITS)),
        Binding("l,L", "lock", "Lock"),
        Binding("pagedown", "scroll(1)", show=False),
        Binding("pageup", "scroll(-1)", show=False),
        Binding("escape", "cancel", "Cancel"),
        Binding("ctrl+q", "app.quit", "Quit"),
    ]

    def __init__(
        self, spot: PostflopSpot, line: Line, shown: Option, lock: bool, services: Services
    ) -> None:
        super().__init__()
        self._spot, self._line, self._shown = spot, line, shown
        self._lock_at_once, self._services = lock, services
        self._card = len(CARDS) - 4
        self._found: Comparison | None = None
        self._solving = self._cancelled = False
        self._progress: tuple[SolveKind, SolveProgress] | None = None
        self._decision, self._losses = Lines(id="decision"), Lines()
        self._status = Lines(id="status")
        self._scroll = VerticalScroll(self._decision, self._losses, can_focus=False)

    def body(self) -> Iterable[Widget]:
        return self._scroll, self._status

    def on_mount(self) -> None:
        self.set_interval(0.2, self._show_progress)
        self.call_after_refresh(self._services.start_background_work)
        self._solve(partial(Comparison.of, self._spot))

    def on_unmount(self) -> None:
        self._cancelled = True

    def on_resize(self) -> None:
        self._draw()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "cancel":
            return self._solving
        if action in ("rank", "suit"):
            return bool(self._found and self._line.needs_card)
        if action == "lock":
            return bool(self._found and not (self._found.locked or self._solving))
        return self._found is not None or action not in ("move", "across", "play", "back")

    def action_cancel(self) -> None:
        self._cancelled = True
        if self._found is None:
            self.app.exit()

    def action_lock(self) -> None:
        assert self._found
        self._solve(self._found.with_lock)

    def action_scroll(self, pages: int) -> None:
        self._scroll.scroll_relative(y=pages * self._scroll.size.height, animate=False)

    def action_move(self, rows: int) -> None:
        if options := options_of(self._line):
            self._shown = options[(options.index(self._shown) + rows) % len(options)]
        self._card += (self._card + rows) % 4 - self._card % 4
        self._draw()

    def action_across(self, columns: int) -> None:
        if self._line.needs_card and (columns > 0 or self._card < len(CARDS) - 4):
            self._card = (self._card - 4 * columns) % len(CARDS)
            self._draw()
        elif columns > 0:
            self.action_play()
        else:
            self.action_back()

    def action_play(self) -> None:
        if self._line.needs_card:
            self._deal()
        elif len(self._shown) == 1:
            self._go_on(self._shown[0])
        elif self._shown:
            self.tell(tr("Choose one action first."))

    def action_back(self) -> None:
        if before := self._line.before:
            step, self._line = self._line.steps[-1], before
            if isinstance(step, int):
                self._card, self._shown = step, ()
            else:
                self._shown = (step,)
            self._draw()

    def action_rank(self, rank: int) -> None:
        self._card = 4 * rank + self._card % 4
        self._draw()

    def action_suit(self, suit: int) -> None:
        self._card += suit - self._card % 4
        self._deal()

    def _deal(self) -> None:
        if self._card in self._line.board:
            self.tell(tr("{card} is on the board already.", card=CARDS[self._card]), warning=True)
        else:
            self._go_on(self._card)

    def _go_on(self, step: Step) -> None:
        self._line = self._line.then(step)
        self._shown, self._card = usual_option(self._line), len(CARDS) - 4
        self._draw()

    def _solve(self, job: Callable[[ProgressCallback], Comparison]) -> None:
        self._solving, self._cancelled, self._progress = True, False, None
        self._show_progress()
        self.refresh_bindings()
        self._wait_for(job)

    @work(group="solve")
    async def _wait_for(self, job: Callable[[ProgressCallback], Comparison]) -> None:
        try:
            self._found = await self._services.engine.run(partial(job, self._watch))
        except _CancelledError:
            self.tell(tr("Cancelled."))
        except ArgumentError as error:
            # All else was checked before the screen opened.
            self.app.exit(f"--payouts: {explain(error)}", return_code=_BAD_USE)
        self._solving = False
        self._show_progress()
        self.refresh_bindings()
        self._draw()
        if self._lock_at_once and self._found:
            self._lock_at_once = False
            self.action_lock()

    def _watch(self, kind: SolveKind, progress: SolveProgress) -> None:
        """Note the progress, or cancel the solve. This runs on the engine's thread."""
        if self._cancelled:
            raise _CancelledError
        self._progress = kind, progress

    def _show_progress(self) -> None:
        if self._solving:
            waiting: Row = [
                dim(tr("Setting up; the first solve compiles the solver for a few seconds…"))
            ]
            self._status.show([progress_row(*self._progress) if self._progress else waiting])
        elif self._status.display:
            self._status.show([])

    @work(exclusive=True, group="draw")
    async def _draw(self) -> None:
        spot, line, shown, found = self._spot, self._line, self._shown, self._found
        roomy = self.size.width >= _ROOMY[0] and self.size.height >= _ROOMY[1]
        rows = [sizes_row(spot)]
        if found and line.actions:
            # This avoids the engine's thread, where it would wait for a lock's solves.
            strategies = await asyncio.to_thread(found.strategies, line)
            rows = strategy_rows(spot, line, strategies, shown, roomy=roomy)
        elif found:
            rows = deck_rows(line, self._card) if line.needs_card else ending_rows(line)
        cramped = bool(found and found.locked) and not self.has_class("-tall")
        self._decision.show([*spot_rows(spot, line, cramped=cramped), *rows])
        if found:
            sizes = [sizes_row(spot)] if roomy else []
            self._losses.show([*loss_rows(found, self._scroll.size.width), *sizes])
