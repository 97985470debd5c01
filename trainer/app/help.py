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
            tr("command palette: any skill or stage, the sprint, the theme"),
        ),
        (short_key_name("ctrl+q"), tr("quit; every answer is saved already")),
    )
    in_a_field = (
        ("^a  ^v", tr("select all; paste what you copied in icmdrill")),
        ("^c", tr("copy the selection; with nothing selected, quit")),
    )
    in_a_drill = (
        ("enter", tr("submit a field, or leave the reveal; shift+tab goes back a field")),
        (f"{short_key_name('ctrl+g')}  ^n  ^z", tr("a hint; I don't know; undo the last answer")),
        ("1 2", tr("a choice, by its number or its first letter")),
        ("m", tr("after an answer: more detail, and back")),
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
        "drill": tr("today's questions: sums for the head, and hands to call, fold or shove"),
        "play": tr("a short-stacked table, with each call and shove scored: f folds, a goes in"),
        "review": tr("whether you are getting better, and where you go wrong"),
        "lookup": tr("a real spot: the plan for a level, a call, or every seat's range"),
        "learn": tr("the lessons; drill a skill, test out of it, or switch it on"),
        "settings": tr("what you play, your method, the clock, the theme"),
        "hands": tr("the all-ins in your hand histories, judged by what they cost"),
    }
    return [(say(page.label), uses[name]) for name, page in PAGES.items()]


def _glossary() -> Iterable[tuple[str, str]]:
    return (
        ("BF", tr("bubble factor: what a lost all-in costs, over what a win gains")),
        ("RP", tr("risk premium: the equity needed above 50%; 100 × BF/(1 + BF) − 50")),
        ("D", tr("the scale of the prizes, in chips; a big D means little pressure")),
        ("R", tr("your RP against anyone who covers you, worked out between hands")),
        (tr("implied D"), tr("the D that would give the exact BF")),
        ("X, Y, ΔX", tr("your stack, the villain's, and the smaller: the chips at stake")),
        ("L", tr("what you keep if you lose, X − ΔX; at 0 you are covered")),
        ("A, b", tr("the two numbers of a level, worked out between hands")),
        ("N, avg, S", tr("players left, the average stack, and the average of the others")),
        ("P1, P0, m", tr("first prize, the prize for busting now, and the min cash")),
        ("Pavg", tr("the prizes still to be paid, divided by N")),
        ("k", tr("how top-heavy the prizes are: (P1 − Pavg)/(Pavg − P0)")),
        ("ICM", tr("prize equity if each place went out in proportion to chips")),
        (tr("exact"), tr("the engine's ICM value; stacks not on show are modelled")),
        *((say(method.title), say(method.summary)) for method in METHODS.values()),
        (tr("full"), tr("BF from the prize equity now, after a win and after a loss")),
        ("CSTE", tr("money as chips: chips in play × money ÷ prizes still to be paid")),
        (tr("pot odds"), tr("call/(pot + call): the equity that a call needs for chips")),
        (tr("needed"), tr("the equity that a call needs for money; in an all-in, pot odds + RP")),
        (tr("width"), tr("the share of all hands that are in a range")),
        (tr("landmark"), tr("a width whose hands you know by heart, such as the top 10%")),
        ("■ + □", tr("on the grid: in the range; only for chips; only under ICM")),
        (tr("bb lost"), tr("the money that a decision gives up, as big blinds of CSTE")),
        (tr("rating"), tr("how much you avoid of what a chart for chips would lose")),
        (tr("working"), tr("each step against the method, following on from your own")),
        (tr("loose"), tr("an RP below exact, so calling too much; tight is above it")),
        (tr("par"), tr("your time to beat; it tightens toward what the table allows")),
        (tr("card"), tr("a skill at a stage; it comes back with new numbers when due")),
        (tr("elective"), tr("a skill beyond the course; the Learn page switches it on")),
    )
