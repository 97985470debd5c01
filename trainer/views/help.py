"""The keys and the glossary."""

from trainer.views.text import Row, accent, columns, strong

_KEYS = {
    "Anywhere (^ is ctrl)": (
        ("^t ^r ^l ^e ^o", "drill, review, lookup, learn, settings (also F2 to F6)"),
        ("^p", "command palette: any skill or stage, the sprint, the theme"),
        ("^q or ^c", "quit; every answer is saved already"),
    ),
    "In a drill": (
        ("enter", "submit a field, or leave the reveal; shift+tab goes back a field"),
        ("^g  ^n  ^z", "a hint; I don't know; undo the last answer"),
        ("esc", "pause the clock"),
    ),
}

_GLOSSARY = (
    ("BF", "bubble factor: what a lost all-in costs, over what a win gains"),
    ("RP", "risk premium: the equity needed above 50%; 100 × BF/(1 + BF) − 50"),
    ("D", "the scale of the prizes, in chips; a big D means little pressure"),
    ("implied D", "the D that would give the exact BF"),
    ("X, Y, ΔX", "your stack, the villain's, and the smaller: the chips at stake"),
    ("L", "what you keep if you lose, X − ΔX; at 0 you are covered"),
    ("N, avg, S", "players left, the average stack, and the average of the others"),
    ("P1, P0, m", "first prize, the prize for busting now, and the min cash"),
    ("Pavg", "the prizes still to be paid, divided by N"),
    ("k", "how top-heavy the prizes are: (P1 − Pavg)/(Pavg − P0)"),
    ("ICM", "prize equity if each place went out in proportion to chips"),
    ("exact", "the engine's ICM value; stacks not on show are modelled"),
    ("classic", "D = k × S; it holds with many players left and no pay jump near"),
    ("tuned", "the same BF formula, with a D fitted to every stage"),
    ("full", "BF from the prize equity now, after a win and after a loss"),
    ("CSTE", "money as chips: chips in play × money ÷ prizes still to be paid"),
    ("accuracy", "100 at the exact RP, halved by every 2 points of miss"),
    ("working", "each step against the method, following on from your own"),
    ("loose", "an RP below exact, so calling too much; tight is above it"),
    ("card", "a skill at a stage; it comes back with new numbers when due"),
)


def help_rows() -> list[Row]:
    rows: list[Row] = []
    for title, keys in _KEYS.items():
        rows += [[strong(title)], *columns(((accent(k), does) for k, does in keys), "<<", 1), []]
    terms = columns(((accent(term), meaning) for term, meaning in _GLOSSARY), "<<", 1)
    return [*rows, [strong("Glossary")], *terms]
