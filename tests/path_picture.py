"""The README's picture of one spot, from the lobby to a range, with the engine's own figures."""

from html import escape

from engine.mental import formulas, ranges
from engine.mental.quick import quick_coefficients

LEFT, PAID, AVERAGE, STACK, VILLAIN, BLIND, SHOVED = 44, 35, 54, 38, 100, 2, 30
"""The spot of the README's lookup. Chips are in thousands, and the big blind pays the ante too."""

WORDS = {
    "en": {
        "The lobby": "{left} left, {paid} paid, average stack {average}",
        "Between hands": "A = 5 × {average} × ({left} − {paid})/{paid} = «{a}»    b = «{b}»",
        "The shove": "{villain} shoves {shoved} of hands. You have {x}: {call} to call, into {pot}",
        "D": "A + b × X + 4L = {a} + {b} × {x} + 0 = «{d}»",
        "The pressure": "BF = 1 + 2ΔX/(D + X − ΔX) = «{bf}»    RP = 50ΔX/(D + X) = «{rp}»",
        "Equity needed": "pot odds × (1 + pot/(D + X)) = {odds} × {factor} ≈ «{needed}»",
        "Your width": "0.4 of theirs at 50%, halved each 8 points: {shoved} × {share} = «{width}»",
        "Your range": "the nearest landmark, {landmark}: «{hands}»",
    },
    "ja": {
        "ロビー": "残り{left}人、インマネ{paid}人、アベレージ {average}",
        "ハンドの合間": "A = 5 × {average} × ({left} − {paid})/{paid} = «{a}»    b = «{b}»",
        "オールイン": "相手 {villain}（上位{shoved}）、自分 {x}。ポット {pot}、コール {call}",
        "D": "A + b × X + 4L = {a} + {b} × {x} + 0 = «{d}»",
        "プレッシャー": "BF = 1 + 2ΔX/(D + X − ΔX) = «{bf}»    RP = 50ΔX/(D + X) = «{rp}»",
        "必要勝率": "ポットオッズ × (1 + ポット/(D + X)) = {odds} × {factor} ≈ «{needed}»",
        "レンジの広さ": "50% で相手の 0.4 倍、8ポイントごとに半分: {shoved} × {share} = «{width}»",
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
    odds = formulas.pot_odds(call, pot)
    needed = formulas.needed_to_call(call, pot, d, STACK)
    width = ranges.calling_width(SHOVED, needed)
    landmark = ranges.nearest_landmark(width, ranges.CALLING)
    chips = {"average": AVERAGE, "a": level.a, "x": STACK, "call": call, "pot": pot, "d": d}
    shares = {"odds": odds, "needed": needed, "width": width}
    return {
        **{name: f"{n / 10:.1f}万" if code == "ja" else f"{n:.0f}k" for name, n in chips.items()},
        **{name: f"{share:.1f}%" for name, share in shares.items()},
        "villain": f"{VILLAIN // 10}万" if code == "ja" else f"{VILLAIN}k",
        "shoved": f"{SHOVED}%",
        "left": LEFT,
        "paid": PAID,
        "b": level.b,
        "bf": f"{level.bubble_factor(STACK, VILLAIN):.2f}",
        "rp": f"{formulas.rp_shortcut(d, STACK, STACK):.1f}",
        "factor": f"{needed / odds:.2f}",
        "share": f"{ranges.calling_share(needed):.2f}",
        "landmark": f"{landmark}%",
        "hands": ranges.written_landmark(landmark),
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
