"""Each scene at 80×24: as its snapshot has it, and neither missed nor clipped when translated."""

import os
from pathlib import Path

import pytest
from textual.geometry import Region
from textual.widget import Widget

from db.store import Store
from tests.trainer import scenes
from tests.trainer.app.driver import playing, run_async
from tests.trainer.language.marked import ENDS, marked_japanese
from tests.trainer.language.pseudo import is_clipped, missed, pseudo_language
from trainer.language.translation import using

SNAPSHOTS = Path(scenes.__file__).with_name("snapshots")
TOURS = [
    pytest.param(page, tour, id=f"{page}-{tour.scenes[0].name}")
    for page, tour in scenes.every_tour()
]


@pytest.fixture
def store(tmp_path, monkeypatch):
    monkeypatch.setattr("trainer.drill.attempt.monotonic", lambda: 0.0)
    monkeypatch.setattr("trainer.play.screen.UNSEEN_SECONDS", 0)
    monkeypatch.setattr("trainer.drill.screen.randbits", lambda bits: 1)
    return Store(tmp_path / "player.db", lambda: scenes.NOW)


async def visit(tour, store, look):
    """Go through the tour, and return the faults that `look` finds in its scenes."""
    tour.prepare(store)
    faults = []
    async with playing(store, tour.start) as player:
        await player.settles()
        for scene in tour.scenes:
            await scene.reach(player)
            assert player.app.return_code is None
            faults += [f"{scene.name}: {fault}\n{player.text}" for fault in look(player, scene)]
    return faults


@pytest.mark.parametrize(("page", "tour"), TOURS)
@run_async
async def test_scenes_match_their_snapshots(store, page, tour):
    def look(player, scene):
        path = SNAPSHOTS / page / f"{scene.name}.txt"
        text = "".join(f"{line.rstrip()}\n" for line in player.text.splitlines())
        if os.environ.get("ICMDRILL_SNAPSHOTS") == "write":
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, "utf-8", newline="\n")
        if not path.exists() or path.read_text("utf-8") != text:
            yield f"not as in {path}; if that is meant, run with ICMDRILL_SNAPSHOTS=write"

    if faults := await visit(tour, store, look):
        pytest.fail("\n".join(faults), pytrace=False)


def test_no_snapshot_outlives_its_scene():
    wanted = [(each.values[0], scene.name) for each in TOURS for scene in each.values[1].scenes]
    assert sorted((p.parent.name, p.stem) for p in SNAPSHOTS.glob("*/*")) == sorted(wanted)


@pytest.mark.parametrize(("page", "tour"), TOURS)
@run_async
async def test_scenes_are_translated_whole(store, page, tour):
    def look(player, scene):
        widgets = [widget for widget in player.app.screen.query(Widget) if widget.region]
        texts = {widget: text_of(widget) for widget in widgets}
        if words := missed("\n".join(texts.values()), f"{tour.verbatim} {scene.verbatim}"):
            yield f"not translated: {words}"
        cut = [w for w, text in texts.items() if is_clipped(text) or (text and is_cropped(w))]
        if cut and not scene.may_cut:
            yield f"clipped: {cut}"

    with using(pseudo_language()):
        if faults := await visit(tour, store, look):
            pytest.fail("\n".join(faults), pytrace=False)


@pytest.mark.parametrize(("page", "tour"), TOURS)
@run_async
async def test_scenes_fit_in_japanese(store, page, tour):
    def look(player, scene):
        texts = {each: text_of(each) for each in player.app.screen.query(Widget) if each.region}
        cut = [
            w for w, text in texts.items() if is_clipped(text, *ENDS) or (text and is_cropped(w))
        ]
        if cut and not scene.may_cut:
            yield f"clipped (each message runs from {ENDS[0]} to {ENDS[1]}): {cut}"

    with using(marked_japanese()):
        if faults := await visit(tour, store, look):
            pytest.fail("\n".join(faults), pytrace=False)


def text_of(widget):
    """All the text that a widget draws, even if it is scrolled out of sight or covered."""
    strips = widget.render_lines(Region(0, 0, *widget.region.size))
    return "\n".join(strip.text for strip in strips).strip()


def is_cropped(widget):
    """Whether part of a widget lies where scrolling down would never show it."""
    if widget.styles.overlay == "screen":
        return not widget.screen.region.contains_region(widget.region)
    region = widget.region
    for outer in widget.ancestors[:-1]:
        if outer.show_vertical_scrollbar and outer is not widget.screen:
            region = region._replace(y=outer.region.y, height=1)
        if outer.visible and not outer.region.contains_region(region):
            return True
        if outer.styles.overlay == "screen":
            break
    return False
