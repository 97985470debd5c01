import pytest
from rich.cells import cell_len

from tests.trainer.cli.commands import figures, refusal, run

pytestmark = pytest.mark.usefixtures("store")


def test_the_published_sit_and_go():
    found = figures("icm", "--stacks", "5000,3000,2000", "--payouts", "50,30,20")
    assert found["equities"] == pytest.approx([38.393, 32.75, 28.857], abs=5e-4)
    assert found["cste"] == pytest.approx([3839.3, 3275, 2885.7], abs=0.05)


def test_the_table_from_named_stacks_on_standard_input():
    counts = "[bold], 500\n=1+1, 300\nAnn, 200\n"
    result = run("icm", "--stacks", "-", "--payouts", "$70, $30", stdin=counts)
    header, first, *_ = result.stdout.splitlines()
    assert header.split()[:6] == ["player", "stack", "chip", "share", "prize", "equity"]
    assert first.split() == ["[bold]", "500", "50.0%", "$45.18", "451.8", "83.9%"]


@pytest.mark.parametrize(
    ("stacks", "payouts", "message"),
    [
        ("5,-3", "50", "--stacks"),
        ("0 0", "50", "zero"),
        ("5 3", "20 50", "--payouts"),
        ("-", "-", "one"),
    ],
)
def test_bad_input(stacks, payouts, message):
    assert message in refusal("icm", "--stacks", stacks, "--payouts", payouts)


def test_a_pool_turns_a_named_ladder_in_percent_into_money():
    found = figures("icm", "--stacks", "1 1", "--payouts", "sng-6", "--pool", "$600")
    assert found["equities"] == [300, 300]


def test_a_note_on_the_stacks_stays_out_of_the_json():
    result = run("icm", "--stacks", "31,400,27,100", "--payouts", "70 30", "--json")
    assert "If the commas mark thousands" in result.stderr
    assert result.stdout.startswith("{")


def test_wide_names_line_up():
    table = run("icm", "--stacks", "山田太郎 500, Ann 300", "--payouts", "70 30").stdout
    assert len({cell_len(line) for line in table.splitlines()}) == 1
