from pathlib import Path

from trainer.app.navigation import Start

LOOKUP = Start(page="lookup")
SAMPLES = Path(__file__).parents[1] / "input/samples"
WSOP = ("wsop-main-2023", "49", "12.2m", "8.45m", "5.3m")
IN_BIG_BLINDS = "Ann 25bb\nBob 15bb\nCy 10bb\nDi 8bb\n"

TURN_SHOVE = """\
PokerStars Hand #103: Tournament #38, $100+$9 USD Hold'em No Limit - Level XXX (40000/80000)
Table '38 12' 9-max Seat #6 is the button
Seat 1: Mira (3100000 in chips)
Seat 2: Teo (1420000 in chips)
Seat 4: Olek (2300000 in chips)
Seat 5: Ravi (845000 in chips)
Seat 6: Hero (2990000 in chips)
Seat 8: Suni (1775000 in chips)
Mira: posts the ante 10000
Teo: posts the ante 10000
Olek: posts the ante 10000
Ravi: posts the ante 10000
Hero: posts the ante 10000
Suni: posts the ante 10000
Suni: posts small blind 40000
Mira: posts big blind 80000
*** HOLE CARDS ***
Dealt to Hero [As Qs]
Teo: folds
Olek: folds
Ravi: folds
Hero: raises 80000 to 160000
Suni: folds
Mira: calls 80000
*** FLOP *** [Qd 8c 7c]
Mira: checks
Hero: bets 200000
Mira: calls 200000
*** TURN *** [Qd 8c 7c] [2h]
Mira: checks
Hero: bets 600000
Mira: raises 2130000 to 2730000 and is all-in
"""
TURN_SHOVE_PRIZES = "19200 13700 9760 6960 4960 3540"
