import pytest

from tests.trainer.cli.commands import figures, python, refusal, run
from tests.trainer.lookup.spots import SAMPLES

pytestmark = pytest.mark.usefixtures("store")
WSOP = ["lookup", "--payouts", "wsop-main-2023", "--left", "49", "--average", "12.2m"]
WSOP += ["--me", "8.45m", "--villain", "5.3m"]
FINAL = ["lookup", "--payouts", "100,60,40,25,10", "--stacks", "200 100 150 180 250 300"]


def test_the_published_main_event_spot():
    found = figures(*WSOP)
    low, high = found["exact"]["bf_range"]
    assert 1.105 <= low < found["exact"]["bf"] < high <= 1.125
    assert (round(found["classic"]["bf"], 2), round(found["classic"]["rp"], 1)) == (1.06, 1.4)
    assert found["next_jump"] == {"place": 44, "prize": 229_000}
    assert found["modelled_field"]
    assert abs(found["fitted"]["rp"] - 2.6) < 0.6 > abs(found["quick"]["rp"] - 2.6)
    assert "modelled field" in run(*WSOP).stdout


def test_without_a_villain_there_is_a_plan():
    lookup = *WSOP[:-2], "--blinds", "200k+"
    plan = figures(*lookup)["plan"]
    assert plan["fits"]
    assert plan["rp"]["short"] < plan["rp"]["covering"]
    assert plan["calls"]["short"]["tight"]["width"] < plan["calls"]["short"]["any-two"]["width"]
    lines = run(*lookup).stdout.splitlines()
    assert f"D = {plan['a'] / 1e6:g}m + {plan['b']:g} × X and R = " in lines[3]
    assert (len(lines) <= 24, max(map(len, lines)) <= 80) == (True, True)
    assert "plan" not in figures(*WSOP)


@pytest.mark.parametrize(
    ("payouts", "left", "words"),
    [
        ("10 seats", 12, "No formula for D fits here"),
        ("10 seats", 10, "nothing to plan"),
        ("$100", 6, "No ICM pressure"),
        ("65,35", 2, "No ICM pressure"),
    ],
)
def test_a_plan_says_where_its_shape_does_not_fit(payouts, left, words):
    lobby = "--left", left, "--average", "50k", "--me", "60k", "--blinds", "2k/4k"
    assert words in run("lookup", "--payouts", payouts, *lobby).stdout
    assert figures("lookup", "--payouts", payouts, *lobby)["plan"]["left"] == left


def test_the_figure_to_act_on_leads_and_rules_of_thumb_stay_where_they_hold():
    table = "--stacks", "500,300,200", "--me", 200, "--villain", 500, "--position", "bb-v-sb"
    lines = run("lookup", "--payouts", "70,30", *table, "--blinds", "25/50").stdout.splitlines()
    assert lines[3].startswith(" Call with 46.8%")
    assert "River" in run(*WSOP, "--more").stdout
    assert "River" not in run(*WSOP, "--more", "--blinds", "500k").stdout
    satellite = run(*WSOP, "--more", "--payouts", "45 seats").stdout
    assert "River" not in satellite
    assert "classic" in satellite.partition("Too far from exact here:")[2].splitlines()[0]


def test_a_table_is_the_whole_field_unless_left_says_more():
    found = figures(*FINAL)
    assert found["stacks"] == [200, 100, 150, 180, 250, 300]
    assert found["bubble_factors"][0][0] is None
    assert found["bubble_factors"][0][1::4] == pytest.approx([1.252, 2.0014], abs=5e-4)
    assert "the whole field" in run(*FINAL).stdout
    assert "40 left, 5 paid · modelled field" in run(*FINAL, "--left", 40).stdout


def test_players_at_the_table_are_found_by_their_stacks():
    found = figures(*FINAL, "--me", 200, "--villain", 300)
    assert (found["hero"], found["villain"], found["left"]) == (0, 5, 6)
    bfs = [found[method]["bf"] for method in ("exact", "full", "classic")]
    assert bfs == pytest.approx([2.0014, 1.752, 2.314], abs=5e-4)
    assert found["equity"] == pytest.approx(40.7281, abs=5e-5)


@pytest.mark.parametrize(("blinds", "needed"), [("25/50", 0.468), ("25/50/50", 0.369)])
def test_the_published_call(blinds, needed):
    table = "--stacks", "500,300,200", "--me", 200, "--villain", 500, "--position", "bb-v-sb"
    call = figures("lookup", "--payouts", "70,30", *table, "--blinds", blinds)["call"]
    assert call["equity_needed"] == pytest.approx(needed, abs=5e-4)


def test_the_published_progressive_knockout():
    stacks = "120000 40000 156000 104000 238336.43 191330.20 160403.61 134475.98 107953.77"
    table = "--stacks", stacks, "--bounties", "84 92 66 30 67 67 67 67 67"
    lookup = "lookup", "--payouts", "370 370 280 212 161 122 92 65 54", *table
    row = figures(*lookup, "--bounty-type", "pko")["bubble_factors"][0]
    assert row[1:4] == pytest.approx([0.604, 1.482, 1.220], abs=5e-4)
    assert "plain ICM" in run(*lookup).stdout


def test_stacks_in_big_blinds_give_the_same_answer():
    in_blinds = [*WSOP[:5], "--average", "61bb", "--me", "42.25bb", "--villain", "26.5bb"]
    assert figures(*in_blinds)["exact"]["bf"] == pytest.approx(figures(*WSOP)["exact"]["bf"])


@pytest.mark.parametrize("site", ["pokerstars", "ggpoker", "winamax", "888", "partypoker"])
def test_a_hand_from_each_site_gives_the_real_call(site):
    found = figures("lookup", "--payouts", "50,30,20", "--hand", SAMPLES / f"{site}.txt")
    assert 0 < found["call"]["pot_odds"] < 0.5
    assert found["names"][found["hero"]] != found["names"][found["villain"]]


def test_any_hand_can_be_chosen_and_names_stay_text():
    hands = (SAMPLES / "pokerstars.txt").read_bytes()
    lookup = "lookup", "--payouts", "50,30,20", "--hand", "-"
    last, first = run(*lookup, stdin=hands), run(*lookup, "--which", 1, stdin=hands)
    assert "[bold]" in last.stdout
    assert "=1+1" in last.stdout
    assert ("hand 1002" in last.stderr, "hand 1001" in first.stderr) == (True, True)


def test_a_modelled_ladder_says_so():
    lookup = "lookup", "--entrants", "10,043", "--paid", 1507, "--first", "$12.1m", *WSOP[3:]
    assert "modelled ladder" in run(*lookup).stdout
    assert figures(*lookup)["modelled_ladder"]


def test_an_undefined_bf_is_null_or_words():
    lookup = "lookup", "--payouts", "3 seats", "--stacks", "5 3 2", "--me", 5, "--villain", 3
    assert figures(*lookup)["exact"]["bf"] is None
    assert "BF is undefined" in run(*lookup).stdout
    assert "no ICM pressure" in refusal(*lookup, "--save", "x")


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (("--me", "600m"), "--average: These stacks hold 605m"),
        (("--me", "8.45x"), '--me: "8.45x" is not an amount'),
        (("--villain", "0"), "--villain"),
        (("--left", "1"), "--left: Players left must be from 2"),
        (("--left", "9999999"), "2,000,000"),
        (("--left", ""), "--left: Give the number of players left"),
        (("--at-stake", "6m"), "At most the smaller stack"),
        (("--blinds", "140/600/1200"), "small/big/ante"),
        (("--payouts", "wsop-main-2032"), 'did you mean "wsop-main-20'),
        (("--payouts", "Sunday 109"), "not a ladder"),
        (("--payouts", "missing.csv"), "There is no file"),
        (("--bounties", "1 2 3 4 5"), "5 bounties for 2 stacks"),
    ],
)
def test_bad_input_names_its_option_and_its_cause(change, message):
    assert message in refusal(*WSOP, *change)


def test_the_rules_are_given_once_and_a_lookup_is_never_an_answer(store):
    assert "PokerStars" in run(*WSOP).stderr
    assert "PokerStars" not in run(*WSOP, "--save", "Day 6").stderr
    assert [saved.name for saved in store.saved_spots().values()] == ["Day 6"]
    assert store.count() == 0


def test_lookup_and_the_calculator_work_whatever_state_the_database_is_in(store):
    store.path.write_bytes(b"not a database" * 100)
    assert figures(*WSOP)["left"] == 49
    assert figures("icm", "--stacks", "1,1", "--payouts", "1st $6, 2nd $4")["equities"] == [5, 5]
    assert store.path.read_bytes() == b"not a database" * 100


def test_it_needs_neither_textual_nor_a_utf8_console():
    code = (
        "import atexit, sys; from trainer.cli import main; sys.stdout.isatty = lambda: True;"
        "atexit.register(lambda: print('textual' in sys.modules)); main()"
    )
    bubble = *WSOP[:-2], "--left", "1520"
    printed = python(code, *bubble, PYTHONIOENCODING="cp437").stdout.decode("cp437")
    assert " x X and R" in printed
    assert printed.split()[-1] == "False"


def test_a_hands_call_counts_the_heros_own_raise():
    # The hero made it 2,400 and faces 11,860 all in, over a small blind of 600 and three antes.
    call = figures("lookup", "--payouts", "50,30,20", "--hand", SAMPLES / "winamax.txt")["call"]
    assert call["pot_odds"] == pytest.approx(9_460 / (2 * 11_860 + 600 + 3 * 140))


def test_new_stacks_update_a_hands_players_but_join_a_list():
    hand = "lookup", "--payouts", "50,30,20", "--hand", SAMPLES / "ggpoker.txt"
    assert figures(*hand, "--me", "44k", "--villain", "118k")["stacks"] == [44_000, 118_000, 8_500]
    assert "count as other players" in figures(*FINAL, "--me", 201, "--villain", 300)["warnings"][0]


def test_a_damaged_hand_is_reported_however_the_file_is_given():
    text = (SAMPLES / "pokerstars.txt").read_text("utf-8")
    cut = text[: text.index("#1002") + 30]
    for option in ("--hand", "--stacks"):
        assert (
            "Skipped 1 hand" in run("lookup", "--payouts", "5,3,2", option, "-", stdin=cut).output
        )


def test_a_mystery_bounty_is_the_average_over_everyone_left():
    six = "lookup", "--payouts", "500,300,200", "--left", 6, "--average", 3000, "--me", 2000
    six += "--envelopes-from", 6
    mystery = figures(
        *six, "--villain", 1000, "--bounties", "100 100 1000", "--bounty-type", "mystery"
    )
    knockout = figures(*six, "--villain", 1000, "--bounties", 700, "--bounty-type", "ko")
    assert mystery["exact"]["bf"] == pytest.approx(knockout["exact"]["bf"])


@pytest.mark.parametrize("position", ["bb", "bb-v-sb", "sb", "other"])
@pytest.mark.parametrize("others", ["", "100", "100 1000", "20 1000 900"])
@pytest.mark.parametrize("me", [350, 2000])
def test_short_stacks_never_cost_the_call(position, others, me):
    table = "--stacks", f"{me} 3000 {others}", "--me", me, "--villain", 3000, "--position", position
    for blinds in ("100/200/25", "100/200/200"):
        call = figures("lookup", "--payouts", "50,30,20", *table, "--blinds", blinds)["call"]
        assert 0 <= call["pot_odds"] < 0.5


def test_a_forgotten_unit_is_queried():
    assert "Is a k or an m missing?" in run(*WSOP, "--me", "8.45").stdout


def test_the_cost_of_a_mistake_heads_up_where_chips_are_money():
    # A point of a 2,000-chip pot is 20 chips, and all 4,000 chips are worth 100.
    table = "--stacks", "1000 3000", "--me", 1000, "--villain", 3000, "--blinds", "50/100"
    assert (
        "costs $0.50, which is like losing 0.2bb"
        in run("lookup", "--payouts", "$100", *table).stdout
    )
