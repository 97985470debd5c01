"""The text of the help screen: the keys, the pages and the glossary."""

from collections.abc import Iterable

from drills.methods import METHODS
from trainer.app.navigation import PAGES, short_key_name
from trainer.app.views.text import Row, accent, definition_list, strong
from trainer.language.words import say, tr

_WIDTH = 77


def help_rows() -> list[Row]:
    letters = " ".join(short_key_name(page.keys[0]) for page in PAGES.values())
    pages = ", ".join(say(page.label) for page in PAGES.values())
    keys = " ".join(short_key_name(key) for page in PAGES.values() for key in page.keys[1:])
    anywhere = (
        (letters, tr("{pages} (also {keys})", pages=pages, keys=keys)),
        (
            short_key_name("ctrl+p"),
            tr("search for a page, a skill, a stage or a command"),
        ),
        (short_key_name("ctrl+q"), tr("quit; every answer is saved already")),
    )
    in_a_field = (
        ("^a", tr("select all")),
        ("^v", tr("paste what you copied in icmdrill")),
        ("^c", tr("copy the selection; with nothing selected, quit")),
    )
    in_a_drill = (
        ("enter", tr("submit a field, or go on to the next question")),
        ("shift+tab", tr("go back to the field before")),
        (short_key_name("ctrl+g"), tr("show a hint")),
        ("^n", tr("give up on this question, and see the answer")),
        ("^z", tr("undo your last answer")),
        ("1 2", tr("pick a choice by its number; its first letter works too")),
        ("m", tr("after an answer, show or hide more detail")),
        ("esc", tr("pause the clock")),
    )
    return [
        [strong(tr("Anywhere (^ is ctrl)"))],
        *_definitions(anywhere),
        [],
        [strong(tr("In a drill"))],
        *_definitions(in_a_drill),
        [],
        [strong(tr("In a field"))],
        *_definitions(in_a_field),
        [],
        [strong(tr("The pages"))],
        *_definitions(_pages()),
        [],
        [strong(tr("Glossary"))],
        *_definitions(_glossary()),
    ]


def _definitions(terms: Iterable[tuple[str, str]]) -> list[Row]:
    return definition_list([(accent(term), meaning) for term, meaning in terms], _WIDTH)


def _pages() -> Iterable[tuple[str, str]]:
    uses = {
        "drill": tr("today's questions: mental arithmetic, and hands to call, fold or shove"),
        "play": tr(
            "play a short-stacked table and have each decision scored; press f to fold, or a "
            "to go all in"
        ),
        "review": tr("see whether you are getting better, and where you go wrong"),
        "lookup": tr(
            "enter a spot from your own tournament, and get a plan for the level, the equity "
            "that a call needs, or every seat's range"
        ),
        "learn": tr("read the lessons, drill one skill, or take a test to skip it"),
        "settings": tr("choose the formats that you play, your method, the clock and the theme"),
        "hands": tr(
            "load your hand histories, and see which all-ins were mistakes and what they cost"
        ),
    }
    return [(say(page.label), uses[name]) for name, page in PAGES.items()]


def _glossary() -> Iterable[tuple[str, str]]:
    return (
        (
            "ICM",
            tr("the Independent Chip Model, which turns stacks into shares of the prize money"),
        ),
        (tr("for chips"), tr("as if chips were money, with no ICM; also called chip EV")),
        (tr("cover"), tr("you cover a player if you have at least as many chips as they do")),
        (tr("ladder"), tr("the list of payouts")),
        (tr("head"), tr("a player's bounty")),
        ("D", tr("the prizes, measured in chips; the bigger D is, the less ICM pressure there is")),
        (
            "BF",
            tr("bubble factor: what losing an all-in costs you, divided by what winning it gains"),
        ),
        (
            "RP",
            tr(
                "risk premium: the extra equity that ICM makes you need; with an RP of 8, a flip "
                "for stacks needs 58%"
            ),
        ),
        (tr("the chain"), tr("working out D, then BF, then RP")),
        ("R", tr("your RP against anyone who covers you, worked out between hands")),
        (
            tr("the card"),
            tr("this course's rules for R, calls and shoves, which fit on an index card"),
        ),
        ("X, Y, ΔX", tr("your stack, the villain's stack, and the smaller of the two")),
        ("L", tr("the chips that you keep if you lose, X − ΔX; it is 0 when you are covered")),
        ("A, b", tr("two numbers that you work out from the lobby, and that give D")),
        (
            "N, avg, S",
            tr("the players left, the average stack, and the average of the other players' stacks"),
        ),
        ("P1, P0, m", tr("first prize, the prize for busting now, and the min cash")),
        ("Pavg", tr("the prizes still to be paid, divided by N")),
        (
            "k",
            tr(
                "in D, how top-heavy the prizes are: (P1 − Pavg)/(Pavg − P0); in a shove, the "
                "number that multiplies R"
            ),
        ),
        (tr("exact"), tr("the computer's ICM figure; any stacks that are not shown are estimated")),
        (tr("implied D"), tr("the D that would give the exact BF")),
        *((say(method.title), say(method.summary)) for method in METHODS.values()),
        (tr("full"), tr("BF from the prize equity now, after a win and after a loss")),
        (
            "CSTE",
            tr(
                "an amount of money expressed in chips: money × chips in play ÷ prizes still to "
                "be paid"
            ),
        ),
        (tr("pot odds"), tr("the equity that a call needs without ICM: call/(pot + call)")),
        (
            tr("needed"),
            tr("the equity that a call needs under ICM; for an all-in, the pot odds + RP"),
        ),
        (tr("width"), tr("the share of all hands that are in a range")),
        (tr("landmark"), tr("a width whose hands you know by heart, such as the top 10%")),
        (
            "■ + □",
            tr(
                "in a grid of hands, ■ is in the range, + is in it only without ICM, and □ only "
                "with ICM"
            ),
        ),
        (tr("bb lost"), tr("the prize money that a decision cost you, expressed in big blinds")),
        (
            tr("rating"),
            tr(
                "your score at the table: 0% is as good as a push/fold chart that ignores ICM, "
                "and 100% is perfect"
            ),
        ),
        (tr("working"), tr("your steps; each is marked using your own answer to the step before")),
        (tr("loose"), tr("your RP is too low, so you call too much; tight is the opposite")),
        (tr("par"), tr("the time to beat; it gets shorter as you improve")),
        (tr("topic"), tr("one skill at one stage of a tournament, such as calling on the bubble")),
        (tr("review"), tr("a topic that comes back, with new numbers, when it is due")),
        (tr("elective"), tr("an optional skill, which you can switch on from the Learn page")),
    )
