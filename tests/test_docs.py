"""The manual's examples run, its links hold, and nothing that a user can type is missing."""

import doctest
import inspect
import re
import shlex
from datetime import UTC, datetime
from pathlib import Path

import click
import pytest
from rich.cells import cell_len

import engine
from drills.course.catalogue import SKILLS
from drills.questions.question import SUCCESSORS
from drills.tournament.formats import Format
from engine.cards.ranges import format_range, parse_range
from engine.mental.lobby import Stage
from engine.mental.ranges import USUAL_RESHOVES, USUAL_SHOVES, WIDE_SHOVES
from tests.path_picture import figures as path_figures
from tests.path_picture import path_picture
from tests.regular import play_regularly
from tests.trainer.cli.commands import figures, run
from trainer.cli import cli

ROOT = Path(__file__).parents[1]
PAGES = {
    page.relative_to(ROOT).as_posix(): page.read_text("utf-8")
    for page in (ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md")))
}
REFERENCE = PAGES["docs/commands.md"]
EXAMPLES = re.findall(r"^\$ icmdrill (.*)\n((?:(?![$`]).*\n)*)", "".join(PAGES.values()), re.M)

TABLE = "--payouts 50,30,20 --stacks 5000,4000,3000,2000"
HANDS = ROOT / "tests/trainer/input/hands/samples/three-all-ins.txt"
WITH_JSON = [
    f"icm {TABLE}",
    f"lookup {TABLE} --me 5000 --blinds 200+",
    f"lookup {TABLE} --me 5000 --villain 4000 --blinds 200+ --at-stake 1000"
    " --bounties 5 --bounty-type ko",
    f"ranges {TABLE} --blinds 400+",
    f"postflop {TABLE} --board Ks7d2c8h3d --oop KK,65s --ip QQ --pot 2000 --target 1 --lock",
    f"hands {shlex.quote(str(HANDS))} --payouts 19200,13700,9760,6960,4960,3540",
]


@pytest.fixture(autouse=True)
def database(tmp_path, monkeypatch):
    monkeypatch.setenv("ICMDRILL_DB", str(tmp_path / "docs.db"))
    return tmp_path / "docs.db"


def commands(command=cli, path="icmdrill"):
    if path == "icmdrill" or not isinstance(command, click.Group):
        yield path, command
    if isinstance(command, click.Group):
        for name in command.list_commands(None):
            yield from commands(command.get_command(None, name), f"{path} {name}")


def options(command):
    return {option for param in command.params for option in param.opts if option[:2] == "--"}


def keys(printed):
    """At any depth, but for the hands' names."""
    if isinstance(printed, dict):
        yield from (key for key in printed if not re.fullmatch("[2-9TJQKA]{2}[so]?", key))
        printed = list(printed.values())
    if isinstance(printed, list):
        for part in printed:
            yield from keys(part)


def missing(names, page):
    return {name for name in names if f"`{name}`" not in page}


def prose(page):
    return re.sub(r"^```.*?^```", "", PAGES[page], flags=re.M | re.S)


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    for target in re.findall(r"\]\((?!https?:)([^)]+)\)", prose(page)):
        name, _, anchor = target.partition("#")
        path = (ROOT / page).parent / name if name else ROOT / page
        yield path.resolve().relative_to(ROOT.resolve()).as_posix(), anchor


def test_the_examples_print_what_is_shown():
    assert EXAMPLES
    for arguments, shown in EXAMPLES:
        printed = run(*shlex.split(arguments)).stdout
        assert doctest.OutputChecker().check_output(shown, printed, doctest.ELLIPSIS), printed


def test_the_python_examples_give_what_is_shown():
    result = doctest.testfile(str(ROOT / "docs/engine.md"), module_relative=False, encoding="utf-8")
    assert (result.failed, result.attempted > 0) == (0, True)


@pytest.mark.parametrize("page", ["docs/break.md", "docs/README.ja.md"])
def test_a_pages_commands_run(page):
    lines = re.findall(r"^    icmdrill (.*)", PAGES[page].replace("\\\n", ""), re.M)
    assert {run(*shlex.split(line)).exit_code for line in lines} == {0}


@pytest.mark.parametrize(("code", "name"), [("en", "path.svg"), ("ja", "path.ja.svg")])
def test_the_picture_of_the_path_has_todays_figures(code, name):
    assert (ROOT / "docs/images" / name).read_text("utf-8") == path_picture(code)


def test_the_worked_hand_has_todays_figures():
    found = path_figures("en")
    assert f"= {found['a']}, and D is" in PAGES["docs/method.md"]
    assert f"**R is {found['r']}**" in PAGES["docs/method.md"]
    assert f"so you need {found['needed']}" in PAGES["docs/method.md"]
    assert all(f"| {found[key]} |" in PAGES["README.md"] for key in ("d", "r"))


def test_both_readmes_set_up_by_the_same_commands():
    english, windows, japanese = (
        set(re.findall(r"^.* -m venv .*", PAGES[page], re.M))
        for page in ("README.md", "docs/install.md", "docs/README.ja.md")
    )
    assert (len(english), len(japanese)) == (2, 3)
    assert english < japanese < english | windows


def test_the_top_ranges_are_as_written():
    rows = re.findall(r"^\| `(top \d+%)` \| `(.*)` \|", PAGES["docs/input.md"], re.M)
    assert rows
    assert [(top, format_range(parse_range(top))) for top, _ in rows] == rows


@pytest.mark.parametrize(("path", "command"), list(commands()))
def test_every_command_and_option_is_documented(path, command):
    assert f"`{path}" in REFERENCE
    assert options(command) <= set(re.findall(r"--[\w-]+", REFERENCE))


def test_the_players_pages_name_no_option_that_is_not_there():
    real = {"--help"}.union(*(options(command) for _, command in commands()))
    pages = [page for page in PAGES if not page.startswith(("docs/maintainers", "docs/database"))]
    assert {name for page in pages for name in re.findall(r"--[a-z][\w-]*", PAGES[page])} <= real


@pytest.mark.parametrize("path", [path for path, _ in commands()])
def test_every_commands_help_has_an_example(path):
    assert re.search(rf"^ +{path}\b", run(*path.split()[1:], "--help").stdout, re.M)


@pytest.mark.parametrize("skill", SKILLS.values(), ids=list(SKILLS))
def test_every_skill_is_listed_with_its_stages_and_its_time_or_what_it_needs(skill):
    section = REFERENCE.split("\n### ")[1 + skill.is_elective]
    *_, stages, last, _ = re.search(rf"^\| `{skill.name}` .*", section, re.M)[0].split("|")
    assert set(stages.strip().split(", ")) == set(skill.course_stages or skill.stages)
    if skill.is_elective:
        assert set(re.findall("`(.*?)`", last)) == set(skill.needs)
    else:
        assert float(last) == skill.par_seconds


def test_every_merged_skill_is_listed_beside_its_successor():
    section = REFERENCE.split("\n### ")[3]
    rows = [re.findall("`(.*?)`", row) for row in re.findall(r"^\| `.*", section, re.M)]
    assert {old: successor for successor, *merged in rows for old in merged} == SUCCESSORS


def test_every_stage_and_format_is_documented():
    assert not missing([*Stage, *Format], REFERENCE)


@pytest.mark.parametrize("page", ["docs/card.md", "docs/card.ja.md"])
def test_the_card_fits_an_index_card(page):
    """Five inches hold 54 characters of 10-point type with margins, and three hold 16 lines."""
    lines = PAGES[page].split("```")[1].splitlines()[1:]
    assert len(lines) <= 16
    assert max(map(cell_len, lines)) <= 54


@pytest.mark.parametrize("page", ["docs/card.md", "docs/card.ja.md"])
def test_the_card_guesses_the_engines_widths(page):
    pairs = re.findall(r"(\d\d)/(\d\d)", PAGES[page])
    assert [(int(a), int(b)) for a, b in pairs] == [*zip(USUAL_SHOVES, WIDE_SHOVES, strict=True)]


def test_the_rules_page_guesses_the_engines_widths():
    rows = re.findall(r"^\| .*% \|$", PAGES["docs/method.md"], re.M)
    widths = [tuple(map(int, re.findall(r"(\d+)%", row))) for row in rows]
    assert widths == [USUAL_SHOVES, WIDE_SHOVES, USUAL_RESHOVES]


@pytest.mark.parametrize("line", WITH_JSON, ids=lambda line: line.split()[0])
def test_every_json_key_is_documented(line):
    assert not missing(keys(figures(*shlex.split(line))), REFERENCE)


def test_every_key_of_a_review_is_documented(database):
    play_regularly(database, datetime(2020, 3, 1, 19, tzinfo=UTC), days=1)
    printed = figures("review")
    # These count by the names of steps and slips.
    printed |= {"misses_by_step": None, "slips": None}
    assert printed["cards"]
    assert not missing(keys(printed), REFERENCE)


def test_no_command_with_json_is_left_out():
    tried = {f"icmdrill {line.split()[0]}" for line in (*WITH_JSON, "review")}
    assert {path for path, command in commands() if "--json" in options(command)} == tried


@pytest.mark.parametrize("name", engine.__all__)
def test_every_public_function_and_argument_is_documented(name):
    words = set(re.findall(r"\w+", PAGES["docs/engine.md"]))
    assert {name, *inspect.signature(getattr(engine, name)).parameters} <= words


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    for target, anchor in links(page):
        assert (ROOT / target).exists(), target
        assert not anchor or anchor in anchors(target), (target, anchor)


def test_every_page_and_picture_is_linked():
    linked = {target for page in PAGES for target, _ in links(page) if target != page}
    pictures = {picture.relative_to(ROOT).as_posix() for picture in ROOT.glob("docs/images/*")}
    assert {*PAGES, *pictures} - linked <= {"README.md"}


def test_the_files_that_the_manual_names_are_there():
    named = re.findall(r"`((?:db|drills|engine|trainer|tests)/[a-z_/.]*)`", "".join(PAGES.values()))
    assert named
    assert [name for name in named if not (ROOT / name).exists()] == []


def test_the_pages_that_the_source_names_are_there():
    rooms = "db", "drills", "engine", "trainer", "tests"
    patterns = ".ci/*", *(f"{room}/**/*.py" for room in rooms)
    texts = (path.read_text("utf-8") for pattern in patterns for path in ROOT.glob(pattern))
    named = {name for text in texts for name in re.findall(r"docs/[\w/.-]+\.md", text)}
    assert named <= set(PAGES)


def test_the_scripts_that_the_manual_names_are_there_and_it_names_them_all():
    named = set(re.findall(r"tests\.benchmarks\.([a-z_]+)", "".join(PAGES.values())))
    scripts = ROOT.glob("tests/benchmarks/*.py")
    assert named == {path.stem for path in scripts if "__main__" in path.read_text("utf-8")}
