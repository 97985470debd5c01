"""Reading the iPoker network's XML hand histories.

Each `game` element is parsed on its own. A damaged game then doesn't affect the others, a file of
any length takes little memory, and no document type or entity ever reaches the parser.
"""

import re
from xml.etree.ElementTree import Element, ParseError, fromstring

from drills.messages import message
from trainer.input.amounts import buy_in_parts
from trainer.input.hands.site import CLOCK, DATE
from trainer.input.hands.transcript import (
    DamagedHandError,
    NewStreet,
    Player,
    Statement,
    Transcript,
    Turn,
    Verb,
    cut_off,
    read_cards,
    read_chips,
)

SESSION = r"<session[ >]"
GAME = r"<game (?:[^<>]{0,100}?gamecode=[\"'](?P<id>\w{1,40}))?"
MAX_DEPTH = 10

_VERBS = {
    "0": Verb.FOLD,
    "1": Verb.SMALL_BLIND,
    "2": Verb.BIG_BLIND,
    "3": Verb.CALL,
    "4": Verb.CHECK,
    "5": Verb.BET,
    "6": Verb.RAISE_BY,
    "7": Verb.ALL_IN,
    "15": Verb.ANTE,
    "23": Verb.BET,
}
_RAISE_TO = "23"
_TIMES = (
    re.compile(rf"{DATE} {CLOCK}"),
    re.compile(rf"(?P<day>\d\d)[-/](?P<month>\w{{2,3}})[-/](?P<year>\d{{4}}) {CLOCK}"),
)
# The client does not escape an ampersand in a name.
_BARE_AMPERSAND = re.compile(r"&(?!(?:amp|lt|gt|quot|apos|#\d+|#x[\da-fA-F]+);)")


def read_session(text: str) -> dict[str, str]:
    """The facts that the head of a session gives for all its games, named as in `Site.facts`."""
    general = _element(text[max(text.find("<general"), 0) :], "general")
    fields = {child.tag: (child.text or "").strip() for child in general}
    name, _, table = fields.get("tablename", "").rpartition(", ")
    is_tournament = any(fields.get(tag) for tag in ("tournamentname", "place", "buyin"))
    # `buyin` has the parts, but some skins put a token's name there.
    parts, total = fields.get("buyin", ""), fields.get("totalbuyin", "")
    amounts, whole = (round(sum(buy_in_parts(text)[0]), 2) for text in (parts, total))
    facts = {
        "tournament": fields.get("tournamentcode") or (table if is_tournament else ""),
        "name": fields.get("tournamentname") or name,
        "buy_in": parts if amounts == whole else total or parts,
        "size": _digits(fields.get("tablesize", "")),
        "game": fields.get("gametype"),
        "hero": fields.get("nickname"),
        "place": _digits(fields.get("place", "")),
        "prize": fields.get("win") if re.search(r"\d", fields.get("win", "")) else "",
    }
    return {fact: value for fact, value in facts.items() if value}


def transcribe_game(text: str, line: int, session: dict[str, str]) -> Transcript:
    game = _element(text, "game")
    hand = Transcript(dict(session), dealt=True, summed_up=True)
    for pattern in _TIMES:
        if found := pattern.match(game.findtext("general/startdate", "")):
            hand.facts |= found.groupdict()
    if big := game.findtext("general/bigblind"):
        hand.facts["big"] = big
    for seat in game.iterfind("general/players/player"):
        number = int(_digits(seat.get("seat", "")) or 0)
        player = Player(number, seat.get("name", ""), read_chips(seat.get("chips", "")), away=True)
        player.won = read_chips(seat.get("win") or "0")
        hand.add(player)
        if seat.get("dealer") == "1":
            hand.facts["button"] = str(number)
    players = {player.name: player for player in hand.players}
    hand.hero = players.get(session.get("hero", ""))
    board = ""
    for street in sorted(game.iterfind("round"), key=_number):
        for cards in street.iterfind("cards"):
            if holder := players.get(cards.get("player", "")):
                holder.cards, holder.away = read_cards(cards.text or ""), False
            elif cards.get("type") != "Pocket":
                board += read_cards(cards.text or "")
                if len(board) != 2 * (_number(street) + 1) or len(board) not in (6, 8, 10):
                    raise DamagedHandError(message("The board has the wrong number of cards."))
                hand.play.append(NewStreet(line, board))
        for action in sorted(street.iterfind("action"), key=_number):
            if turn := _turn(action, players, line):
                (hand.play if _number(street) else hand.posts).append(turn)
    _record_results(hand, is_last="</session>" in text)
    return hand


def _turn(action: Element, players: dict[str, Player], line: int) -> Turn | None:
    kind = action.get("type", "")
    if kind not in _VERBS:
        return None
    if (player := players.get(action.get("player", ""))) is None:
        raise DamagedHandError(message("A player who has no seat acts."))
    verb, chips = _VERBS[kind], read_chips(action.get("sum") or "0")
    total = chips if kind == _RAISE_TO else None
    return Turn(line, player, Statement(verb, chips, total, verb is Verb.ALL_IN))


def _record_results(hand: Transcript, *, is_last: bool) -> None:
    turns = (turn for turn in hand.play if isinstance(turn, Turn))
    folded = {turn.player for turn in turns if turn.statement.verb is Verb.FOLD}
    known_hands = [player for player in hand.players if player.cards and player not in folded]
    for player in known_hands:
        player.shown = len(known_hands) > 1 or player is not hand.hero
    if is_last and hand.hero and "place" in hand.facts:
        hand.hero.place = int(hand.facts["place"]) or None
        hand.hero.prize = read_chips(hand.facts.get("prize", "0")) or None


def _element(text: str, tag: str) -> Element:
    body, end, _ = text.partition(f"</{tag}>")
    if not end:
        raise cut_off()
    try:
        element = fromstring(_BARE_AMPERSAND.sub("&amp;", body + end))
    except (ParseError, UnicodeEncodeError):
        raise DamagedHandError(message("The XML is damaged.")) from None
    level = [element]
    for _depth in range(MAX_DEPTH):
        level = [child for parent in level for child in parent]
    if level:
        raise DamagedHandError(
            message("The XML is nested past the limit of {limit} levels.", limit=MAX_DEPTH)
        )
    return element


def _number(element: Element) -> int:
    return int(_digits(element.get("no", "")) or 0)


def _digits(text: str) -> str:
    return text if re.fullmatch(r"[0-9]{1,7}", text) else ""
