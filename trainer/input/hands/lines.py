"""Reading one hand's text into a `Transcript`, line by line, with its site's patterns."""

import re
from functools import lru_cache

from drills.errors import InputError
from drills.messages import message
from trainer.input.hands.site import AMOUNT, CARDS, Site
from trainer.input.hands.transcript import (
    POSTS,
    DamagedHandError,
    NewStreet,
    Player,
    Statement,
    Transcript,
    Turn,
    Verb,
    read_cards,
    read_chips,
)
from trainer.input.text import MAX_ROW_LENGTH, quote

_SEAT_START = re.compile(r"Seat (\d{1,7}): ")
# The name is greedy, so that one like "Ann (99)" keeps its brackets.
_SEAT = re.compile(
    rf"(?P<name>.+) \( ?(?P<stack>{AMOUNT})(?: in chips)?(?:, (?P<bounty>{AMOUNT}) bounty)? ?\)"
    r"(?P<note> .*)?"
)
_NO_STACK = re.compile(r".* (?:will be allowed to play|is sitting out|waits for)[^(]*")
_SITTING_OUT = re.compile("out|wait")
_MARKER = re.compile(
    r"\*+ ?(?:Dealing )?(?:(?P<deal>hole cards|down cards|pre-?flop)"
    r"|(?P<street>flop|turn|river)|(?P<summary>summary))?",
    re.IGNORECASE,
)
_BOARD_SIZE = {"flop": 3, "turn": 4, "river": 5}
_CARDS = re.compile(CARDS)
_DEALT = re.compile(rf"Dealt to (?P<name>.+) {CARDS}")
_POT = re.compile(rf"(?:Total [Pp]ot[ (]|(?:Main Pot|Side Pot \d): )({AMOUNT})(?!\w|[.,]\d)")
_SEAT_WON = re.compile(rf" (?:won|collected) \(?({AMOUNT})")
_SEAT_MUCKED = re.compile(rf" mucked {CARDS}$")
_ALL_IN = re.compile(r"\band is all-in")
_ACTIONS = (Verb.FOLD, Verb.CHECK, Verb.CALL, Verb.BET, Verb.ALL_IN)
# These follow a name and a space, even where an action follows a colon.
_RESULTS = (Verb.COLLECTS, Verb.FINISHES, Verb.WINS_BOUNTY)
_BEFORE_BETTING = (*POSTS, Verb.HAS_BUTTON)
_AFTER_BETTING = (*_RESULTS, Verb.SHOWS)
_HEADING = re.compile(r"\n(?:\*+ ?(?:HOLE|Hole|PRE|Dealing)|Dealt to )")
_SEAT_LINES = re.compile(r"\nSeat \d+: .*")


def heading(text: str) -> str:
    """The lines above the betting, without the seat lines."""
    end = _HEADING.search(text)
    return _SEAT_LINES.sub("", text[: end.start() if end else None])[:MAX_ROW_LENGTH] + "\n"


def read_facts(site: Site, heading: str, file_name: str) -> dict[str, str]:
    facts: dict[str, str] = {}
    for patterns, text in ((site.fact_patterns, heading), (site.file_patterns, file_name)):
        for found in filter(None, (pattern.search(text) for pattern in patterns)):
            for name, value in found.groupdict().items():
                if value:
                    facts.setdefault(name, value)
    return facts


def transcribe(site: Site, text: str, first_line: int, facts: dict[str, str]) -> Transcript:
    reader = _Reader(site, Transcript(facts))
    number = first_line
    try:
        for number, line in enumerate(text.split("\n")[1:], first_line + 1):
            if line and len(line) <= MAX_ROW_LENGTH:
                reader.read(number, line)
                if reader.hand.stray_line:
                    break
    except InputError as error:
        raise DamagedHandError(error.message, number) from None
    return reader.finish()


@lru_cache(maxsize=4096)
def _parse_statement(site: Site, text: str) -> Statement | None:
    for verb, pattern in site.verb_patterns:
        if found := pattern.match(text):
            part = found.groupdict().get
            chips, total, prize = part("chips"), part("total"), part("prize")
            place = part("place") or ("1" if text.startswith("wins the tournament") else None)
            return Statement(
                verb,
                read_chips(chips) if chips else None,
                read_chips(total) if total else None,
                verb is Verb.ALL_IN or bool(_ALL_IN.search(text)),
                read_cards(part("cards") or ""),
                int(place) if place else None,
                read_chips(prize) if prize else None,
                bool(part("bounty_grew")),
            )
    return None


class _Reader:
    """Fills in a transcript. It ignores unknown lines, such as chat; replay finds a lost action."""

    def __init__(self, site: Site, hand: Transcript) -> None:
        self.site, self.hand = site, hand
        self.by_name: dict[str, Player] = {}
        self.by_first_word: dict[str, list[Player]] = {}
        self.board = ""
        self.last_turn: Turn | None = None
        self.dealt_to: list[Player] = []
        self.won_by_summary: dict[Player, float] = {}

    def read(self, number: int, line: str) -> None:
        hand = self.hand
        word = line.partition(" ")[0]
        if word in self.by_first_word and self._read_player_line(number, line):
            return
        if word == "Seat":
            if seat := _SEAT_START.match(line):
                if hand.summed_up:
                    self._read_seat_result(int(seat[1]), line[seat.end() :])
                elif not (hand.posts or hand.dealt):
                    self._read_seat(int(seat[1]), line[seat.end() :])
        elif word in ("***", "**"):
            self._read_marker(number, line)
        elif word == "Dealt":
            dealt = _DEALT.match(line)
            if dealt and not hand.summed_up and (holder := self.by_name.get(dealt["name"])):
                hand.dealt = True
                if cards := read_cards(dealt["cards"]):
                    holder.cards = cards
                    self.dealt_to.append(holder)
        elif word == self.site.before_name:
            self._read_player_line(number, line[len(word) + 1 :])
        elif hand.summed_up and word in ("Board", "Board:"):
            hand.board = read_cards(" ".join(_CARDS.findall(line)))
        elif hand.summed_up and _POT.match(line):
            hand.pot = sum(map(read_chips, _POT.findall(line)))

    def finish(self) -> Transcript:
        hand = self.hand
        if not any(player.won for player in hand.players):
            for player, chips in self.won_by_summary.items():
                player.won = chips
        if self.site.hero_mark:
            for player in hand.players:
                player.name, marks = re.subn(f"{self.site.hero_mark}$", "", player.name)
                if marks:
                    hand.hero = player
        elif len(set(self.dealt_to)) == 1:
            hand.hero = self.dealt_to[0]
        elif self.dealt_to:
            hand.hero = self.by_name.get("Hero")
        return hand

    def _read_seat(self, number: int, text: str) -> None:
        seat = _SEAT.fullmatch(text)
        if not seat:
            if _NO_STACK.fullmatch(text):
                return
            raise InputError(message("{text} is not a player with a stack.", text=quote(text)))
        name, note = seat["name"], seat["note"] or ""
        bounty = read_chips(seat["bounty"]) if seat["bounty"] else None
        away = bool(note and _SITTING_OUT.search(note))
        player = Player(number, name, read_chips(seat["stack"]), bounty, away)
        self.hand.add(player)
        self.by_name[name] = player
        if note == " DEALER":
            self.hand.facts["button"] = str(number)
        word = name.partition(" ")[0]
        for first in (word, f"{word}:"):
            same_first_word = self.by_first_word.setdefault(first, [])
            same_first_word.append(player)
            if len(same_first_word) > 1:
                same_first_word.sort(key=lambda other: -len(other.name))

    def _read_seat_result(self, number: int, text: str) -> None:
        if "folded" in text and "won" not in text and "collected" not in text:
            return
        for player in self.hand.players:
            if player.number == number and text.startswith(player.name):
                if won := _SEAT_WON.search(text, len(player.name)):
                    self.won_by_summary[player] = read_chips(won[1])
                elif mucked := _SEAT_MUCKED.search(text, len(player.name)):
                    player.cards = read_cards(mucked["cards"]) or player.cards

    def _read_marker(self, number: int, line: str) -> None:
        hand, marker = self.hand, _MARKER.match(line)
        assert marker
        if hand.summed_up or (marker["deal"] and hand.play):
            hand.stray_line = number
        elif marker["deal"]:
            hand.dealt = True
        elif marker["summary"]:
            hand.summed_up = True
        elif marker["street"]:
            cards = read_cards(" ".join(_CARDS.findall(line)))
            # Some sites repeat the earlier streets' cards, not always in the same order.
            self.board = self.board + cards[-2:] if self.board else cards
            if len(self.board) != 2 * _BOARD_SIZE[marker["street"].lower()]:
                raise InputError(message("The board has the wrong number of cards."))
            hand.play.append(NewStreet(number, self.board))

    def _read_player_line(self, number: int, line: str) -> bool:
        separator = self.site.after_name
        # The longest name comes first, since one name may begin another.
        for player in self.by_first_word.get(line.partition(" ")[0], ()):
            if not line.startswith(player.name):
                continue
            rest = line[len(player.name) :]
            is_action = rest.startswith(separator)
            if is_action or rest.startswith(" "):
                statement = _parse_statement(self.site, rest[len(separator) if is_action else 1 :])
                if statement and (is_action or statement.verb in _RESULTS):
                    self._record(Turn(number, player, statement))
                    return True
        return False

    def _record(self, turn: Turn) -> None:
        hand, (line, player, statement) = self.hand, turn
        verb = statement.verb
        if (hand.summed_up and verb not in _AFTER_BETTING) or (
            hand.play and verb in _BEFORE_BETTING
        ):
            hand.stray_line = line
        elif verb in POSTS or verb in _ACTIONS:
            if verb is Verb.ALL_IN and statement.chips is None:
                self._mark_all_in(player)
            elif not (self.site.repeats_lines and self.last_turn == (line - 1, player, statement)):
                is_post = verb in POSTS or (verb is Verb.ALL_IN and not hand.dealt)
                (hand.posts if is_post else hand.play).append(turn)
            self.last_turn = turn
        elif verb is Verb.HAS_BUTTON:
            hand.facts["button"] = str(player.number)
        elif verb is Verb.WINS_BOUNTY:
            hand.bounties.append(statement)
        elif verb is Verb.FINISHES:
            player.place, player.prize = (
                statement.place or player.place,
                statement.prize or player.prize,
            )
        else:
            player.won += statement.chips or 0.0
            if len(statement.cards) == 4:
                if player.cards not in (
                    "",
                    statement.cards,
                    statement.cards[2:] + statement.cards[:2],
                ):
                    raise InputError(message("A player shows cards other than those dealt."))
                player.cards = player.cards or statement.cards
                player.shown |= verb is not Verb.HOLDS
            elif verb is Verb.SHOWS and not statement.cards:
                player.shown = bool(player.cards)

    def _mark_all_in(self, player: Player) -> None:
        """Marks the player's last action as all in, for a site that says so on a separate line."""
        play = self.hand.play
        if play and isinstance(last := play[-1], Turn) and last.player is player:
            play[-1] = last._replace(statement=last.statement._replace(all_in=True))
