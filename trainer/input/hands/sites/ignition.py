"""Ignition, Bovada and Bodog. Positions stand for names, and everybody's cards are printed."""

from trainer.input.hands.site import BLINDS, BUY_IN, CARDS, CHIPS, PRIZE, TOTAL, TOURNAMENT, Site
from trainer.input.hands.transcript import Verb

_HOW = r"(?: ?\([\w -]{1,30}\))?"  # Such as "(timeout)".

SITE = Site(
    "Ignition",
    title=r"(?:Ignition|Bovada|Bodog)(?:\.\w\w\w?| UK| Canada|88)? Hand #(?P<id>\w{1,40})",
    holdem=r"HOLDEM(?!.*(?<!No )Limit)",
    facts=(TOURNAMENT, rf"Level \d+ \({BLINDS}", rf"Buyin: {BUY_IN}"),
    file_facts=(r"(?: - [MS]TT - (?P<name>.{1,200}))? - (?P<buy_in>\$[\d.,]+-\$[\d.,]+) - ",),
    after_name=" : ",
    verbs={
        Verb.FOLD: "Folds?",
        Verb.CHECK: "Checks?",
        Verb.CALL: rf"Calls?{_HOW} {CHIPS}",
        Verb.BET: rf"(?:Bets|Raises){_HOW} {CHIPS}(?: to {TOTAL})?",
        Verb.ALL_IN: rf"All-in{_HOW} {CHIPS}(?: to {TOTAL})?",
        Verb.ANTE: rf"Ante chip {CHIPS}",
        Verb.SMALL_BLIND: rf"(?:Ante/)?Small [Bb]lind {CHIPS}",
        Verb.BIG_BLIND: rf"Big [Bb]lind(?:/Bring in)? {CHIPS}",
        Verb.HAS_BUTTON: "Set dealer",
        Verb.HOLDS: rf"Card dealt to a spot {CARDS}",
        Verb.SHOWS: "Showdown",
        Verb.COLLECTS: rf"Hand [Rr]esult(?:-Side [Pp]ot)? {CHIPS}",
        Verb.FINISHES: rf"Ranking (?P<place>\d{{1,7}})|Prize Cash \[{PRIZE}",
        Verb.WINS_BOUNTY: rf"BOUNTY PRIZE \[{PRIZE}",
    },
    hero_mark=r" \[ME\]",
    numbers_seats=False,
    repeats_lines=True,
)
