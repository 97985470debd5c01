from datetime import date

import pytest

from drills.course.catalogue import SKILLS
from tests.answers import append_all, make_answer
from tests.trainer.cli.commands import figures, python, refusal, run
from trainer.language.words import say


def test_review_counts_answers_and_what_is_due_on_the_day(store, monkeypatch):
    assert [figures("review")[key] for key in ("answers", "due", "streak")] == [0, 0, 0]
    assert not store.path.exists()
    append_all(store, [make_answer(day=date(2027, 1, 4)) for _ in range(2)])
    for now, due in ("2027-01-05T03:59", 0), ("2027-01-05T04:00", 1):
        monkeypatch.setenv("ICMDRILL_NOW", now)
        assert [figures("review")[key] for key in ("answers", "due")] == [2, due]


def test_answers_dated_in_the_future_are_left_out_of_the_text_and_the_json_alike(store):
    append_all(store, [make_answer(day=date(2027, 1, 4)) for _ in range(4)])
    ahead = date(2031, 1, 1)
    append_all(store, [make_answer(day=ahead, passed=False, slip="forgot-p0") for _ in range(3)])
    text, review = run("review").stdout, figures("review")
    assert "4 answers ·" in text
    assert "3 answers dated after today" in text
    assert (review["answers"], review["slips"], review["misses_by_step"]) == (4, {}, {})


def test_the_db_option_beats_the_variable_before_or_after_the_command(store, tmp_path):
    append_all(store, [make_answer(day=date(2027, 1, 4))])
    other = tmp_path / "other.db"
    assert figures("--db", other, "review")["answers"] == 0
    assert figures("review", "--db", other)["answers"] == 0


@pytest.mark.parametrize("command", [(), ("drill",), ("review", "--json"), ("lookup",)])
def test_a_foreign_file_is_left_alone_and_the_message_points_to_restore(store, command):
    store.path.write_bytes(b"my shopping list")
    result = run(*command)
    assert (result.exit_code, "restore" in result.stderr) == (1, True)
    assert store.path.read_bytes() == b"my shopping list"


@pytest.mark.parametrize("skill", SKILLS)
def test_a_piped_lesson_is_plain_text_with_a_worked_example(store, skill):
    text = run("learn", skill).stdout
    assert text.startswith(say(SKILLS[skill].title))
    assert "Worked example" in text
    assert not set(text) & set("\x1b{`")
    assert max(map(len, text.splitlines())) <= 80
    assert skill in run("learn").stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((), "needs a terminal"),
        (("--stage", "bubble", "--method", "full"), "not asked at this stage: Bubble"),
        (("--ladder", "sng-9", "--stage", "deep"), "at this stage: Deep run"),
        (("--ladder", "100"), "no ICM spots"),
        (("--count", 0), "--count"),
        (("--sprint", "--count", 3), "--sprint"),
    ],
)
def test_a_drill_that_cannot_start_says_why(store, arguments, message):
    assert message in refusal("drill", *arguments)


def test_a_bad_clock_is_named(store, monkeypatch):
    monkeypatch.setenv("ICMDRILL_NOW", "tomorrow")
    assert "ICMDRILL_NOW" in refusal("review")


def test_version_and_shell_completion():
    assert run("--version").stdout.startswith("icmdrill, version ")
    typed = {"COMP_WORDS": "icmdrill drill --stage bu", "COMP_CWORD": "3"}
    main = "from trainer.cli import main; main()"
    assert python(main, _ICMDRILL_COMPLETE="bash_complete", **typed).stdout.split() == [
        b"plain,bubble"
    ]
