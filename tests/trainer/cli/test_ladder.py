import pytest

from tests.trainer.cli.commands import figures, refusal, run

pytestmark = pytest.mark.usefixtures("store")


def test_a_ladder_is_added_used_by_name_and_removed():
    added = run("ladder", "add", "Sunday Cup", "-", stdin="1st $500\n2nd - 3rd $250\n")
    assert "3 places paid · total $1,000" in added.stdout
    assert run("ladder", "list").stdout.startswith("Sunday Cup")
    assert "2–3rd  $250" in run("ladder", "show", "Sunday Cup").stdout
    assert figures("icm", "--stacks", "1 1", "--payouts", "sunday cup")["equities"] == [375, 375]
    assert run("ladder", "remove", "Sunday Cup").exit_code == 0
    assert "not a ladder" in refusal("ladder", "show", "Sunday Cup")


def test_a_ladder_is_replaced_only_when_asked(store):
    run("ladder", "add", "home", "50,30,20")
    assert "--replace" in refusal("ladder", "add", "home", "65,35")
    run("ladder", "add", "home", "65,35", "--replace")
    assert store.ladders()["home"].paid == 2


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("add", "sng-9", "1"), "built-in"),
        (("add", "50,30", "1"), "needs a letter"),
        (("add", "x", "--entrants", 10, "--paid", 11), "from 1 to 10"),
        (("add", "x"), "--payouts"),
        (("add", "x", "--entrants", 9, "--paid", 3, "--first", "$9", "--pool", "€20"), "one curr"),
        (("add", "x", "50,30,20", "--min-cash", 20), "not both"),
        (("add", "x", "sng-9", "--structure", "a"), "no structure"),
        (("add", "x", "sng-9", "--pool", "50%"), "amount of money"),
        (("add", "", "50,30,20"), "needs a letter"),
        (("remove", "sng-9"), "built in"),
    ],
)
def test_refusals(arguments, message):
    assert message in refusal("ladder", *arguments)


def test_a_modelled_ladder_keeps_the_amounts_that_are_known(store):
    known = ("--first", "€4,000", "--min-cash", "60", "--pool", "20k")
    run("ladder", "add", "turbo", "--entrants", 600, "--paid", 90, *known)
    ladder = store.ladders()["turbo"]
    assert (ladder.prize(1), ladder.prize(90), ladder.currency) == (4000, 60, "€")
    assert ladder.total == pytest.approx(20_000, rel=0.01)


def test_a_warning_goes_beside_the_ladder():
    shown = run("ladder", "show", "50%, 30%")
    assert "add up to 80%" in shown.stderr
    assert "2 places paid" in shown.stdout
