"""The README's picture of one spot, from the lobby to a range, with the engine's own figures."""

from html import escape

from engine.cards.ranges import format_range
from engine.mental import formulas, landmarks, ranges
from engine.mental.quick import quick_coefficients

LEFT, PAID, AVERAGE, STACK, VILLAIN, BLIND, SHOVED = 44, 35, 54, 38, 100, 2, 30
"""The spot of the README's lookup. Chips are in thousands, and the big blind pays the ante too."""

WORDS = {
    "en": {
        "The lobby": "{left} left, {paid} paid, average stack {average}. You have X = {x}",
        "Between hands": "A = 5 × {average} × ({left} − {paid})/{paid} = «{a}»    b = «{b}»",
        "D": "A + b × X = {a} + {b} × {x} = «{d}»",
        "R": "50X/(D + X) = 50 × {x}/({d} + {x}) ≈ «{r}», your RP when covered",
        "The shove": "{villain} shoves {shoved} of hands: {call} to call, into {pot}",
        "Equity needed": "100 × call/(pot + call) + RP = {odds} + {r} = «{needed}»",
        "Your width": "theirs at 40%, halved each 8 points: {shoved} × {share} = «{width}»",
        "Your range": "the nearest landmark, {landmark}: «{hands}»",
    },
    "ja": {
        "ロビー": "残り{left}人、インマネ{paid}人、アベレージ {average}、自分 X = {x}",
        "ハンドの合間": "A = 5 × {average} × ({left} − {paid})/{paid} = «{a}»    b = «{b}»",
        "D": "A + b × X = {a} + {b} × {x} = «{d}»",
        "R": "50X/(D + X) = 50 × {x}/({d} + {x}) ≈ «{r}»（カバーされているときの RP）",
        "オールイン": "相手 {villain}（上位{shoved}）。ポット {pot}、コール {call}",
        "必要勝率": "100 × コール/(ポット + コール) + RP = {odds} + {r} = «{needed}»",
        "レンジの広さ": "40% で相手と同じ、8ポイントごとに半分: {shoved} × {share} = «{width}»",
        "コールレンジ": "最も近い基準レンジは {landmark}: «{hands}»",
    },
}
"""Each step's name and its line, with «results» marked."""

PITCH, MARGIN, WIDTH = 44, 34, 820


def figures(code):
    level = quick_coefficients(LEFT, PAID, AVERAGE)
    d = level.d(STACK, VILLAIN)
    call = STACK - 2 * BLIND
    pot = call + 3.5 * BLIND
    r = formulas.rounded(formulas.rp_shortcut(d, STACK, STACK))
    rule = ranges.CallRule(r, call, pot, BLIND)
    width = rule.width(SHOVED)
    landmark = landmarks.nearest_landmark(width, landmarks.CALLING)
    chips = {"average": AVERAGE, "a": level.a, "x": STACK, "call": call, "pot": pot, "d": d}
    return {
        **{name: f"{n / 10:.1f}万" if code == "ja" else f"{n:.0f}k" for name, n in chips.items()},
        "villain": f"{VILLAIN // 10}万" if code == "ja" else f"{VILLAIN}k",
        "shoved": f"{SHOVED}%",
        "left": LEFT,
        "paid": PAID,
        "b": level.b,
        "r": r,
        "odds": rule.odds,
        "needed": f"{rule.needed}%",
        "width": f"{width:.1f}%",
        "share": f"{ranges.calling_share(rule.needed):.2f}",
        "landmark": f"{landmark}%",
        "hands": format_range(landmarks.landmark_range(width, landmarks.CALLING)),
    }


def path_picture(code):
    steps, values = WORDS[code], figures(code)
    foot = MARGIN + PITCH * (len(steps) - 1)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {foot + MARGIN}"'
        f' xml:lang="{code}" xml:space="preserve" font-family="sans-serif" font-size="16">',
        '<rect width="100%" height="100%" rx="8" fill="#1b1f27"/>',
    ]
    for row, (name, line) in enumerate(steps.items()):
        y = MARGIN + PITCH * row
        line = escape(line.format(**values)).replace("»", "</tspan>")
        line = line.replace("«", '<tspan font-weight="bold" fill="#ffc857">')
        parts += [
            f'<rect x="20" y="{y - 15}" width="156" height="30" rx="6" fill="#2c4a6e"/>',
            f'<text x="98" y="{y + 6}" text-anchor="middle" fill="#ffffff">{name}</text>',
            f'<text x="196" y="{y + 6}" fill="#dde2ea">{line}</text>',
        ]
        if y < foot:
            parts.append(f'<path d="M91 {y + 18}h14l-7 9z" fill="#8fb3dd"/>')
    return "\n".join([*parts, "</svg>\n"])
