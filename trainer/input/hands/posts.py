"""The table before the first action: who was dealt in, the button, the antes and the blinds."""

from drills.messages import message
from drills.tournament.table import Seat, Table
from trainer.input.hands.site import Site
from trainer.input.hands.transcript import (
    DamagedHandError,
    Player,
    Transcript,
    Turn,
    Verb,
    read_chips,
)
from trainer.language.characters import printable


def dealt_in(site: Site, hand: Transcript) -> list[Player]:
    """Clockwise. A seat list also has players who wait for the next hand."""
    heard = {turn.player for turn in (*hand.posts, *hand.play) if isinstance(turn, Turn)}
    antes = sum(post.statement.verb is Verb.ANTE for post in hand.posts)
    all_heard = antes > 1 or (site.lists_absent and any(player.won for player in hand.players))
    players = [
        player
        for player in hand.players
        if player in heard
        or (player.stack and (player.cards or player.won or not (player.away or all_heard)))
    ]
    if len(players) < 2:
        raise DamagedHandError(message("Fewer than two players are dealt in."))
    return sorted(players, key=lambda player: player.number) if site.numbers_seats else players


def posted(site: Site, hand: Transcript, players: list[Player]) -> Table:
    antes, blinds = dict.fromkeys(players, 0.0), dict.fromkeys(players, 0.0)
    posters: dict[Verb, int] = {}
    has_antes = any(post.statement.verb is Verb.ANTE for post in hand.posts)
    for line, player, said in hand.posts:
        is_ante = said.verb is Verb.ANTE or (
            said.verb is Verb.ALL_IN and has_antes and not antes[player]
        )
        paid = antes if is_ante else blinds
        left = player.stack - antes[player] - blinds[player]
        if paid[player] or (said.all_in and (said.chips or 0.0) < left - 0.005):
            raise DamagedHandError(message("A blind or an ante does not fit the stack."), line)
        # Some sites print the full amount for a player who cannot cover it.
        paid[player] = min(said.chips or 0.0, left)
        if not is_ante:
            posters.setdefault(said.verb, players.index(player))

    def can_pay_more(seat: int) -> bool:
        player = players[seat]
        return player.stack - antes[player] - blinds[player] > 0.005

    button, small, big = _positions(site, hand, players, posters)
    stated = {size: read_chips(hand.facts.get(size, "0")) for size in ("small", "big")}
    if site.omits_blinds and not posters:
        for seat, size in ((small, "small"), (big, "big")):
            if seat is not None:
                player = players[seat]
                blinds[player] = min(stated[size], player.stack - antes[player])
    # The title may already have the next level's blinds, so the post is believed if it is whole.
    big_blind = blinds[players[big]]
    if not can_pay_more(big):
        twice_the_small = 2 * blinds[players[small]] if small is not None else 0.0
        big_blind = max(big_blind, stated["big"] or twice_the_small or max(antes.values()))
    if not big_blind:
        raise DamagedHandError(message("Nobody posts the big blind."))
    seats = tuple(seat_of(player, antes[player], blinds[player]) for player in players)
    return Table(seats, button, big, big_blind)


def has_whole_big_blind(hand: Transcript) -> bool:
    """Whether a text that stops before the deal has the big blind, to its last digit."""
    stated = read_chips(hand.facts.get("big", "0"))
    return any(
        said.verb is Verb.BIG_BLIND and (said.all_in or said.chips == stated)
        for _, _, said in hand.posts
    )


def seat_of(player: Player, ante: float = 0.0, blind: float = 0.0) -> Seat:
    return Seat(player.stack, printable(player.name), ante, blind, player.cards, player.bounty)


def _positions(
    site: Site, hand: Transcript, players: list[Player], posters: dict[Verb, int]
) -> tuple[int, int | None, int]:
    """The button, the small blind if there is one, and the big blind."""
    size = len(players)
    small, big = posters.get(Verb.SMALL_BLIND), posters.get(Verb.BIG_BLIND)
    numbers = [player.number for player in players]
    stated = int(hand.facts["button"]) if "button" in hand.facts else None
    if stated in numbers:
        button = numbers.index(stated)
    elif stated is not None and site.numbers_seats:
        # A dead button: the player before the empty seat acts last.
        button = (sum(number < stated for number in numbers) - 1) % size
    elif small is not None:
        button = small if size == 2 else (small - 1) % size
    elif big is not None:
        button = (big - 1) % size
    else:
        raise DamagedHandError(message("Nobody posts the big blind."))
    if big is None:
        if "no_small_blind" in hand.facts:
            return button, None, (button + 1) % size
        if small is None:
            small = button if size == 2 else (button + 1) % size
        big = (small + 1) % size
    if size > 2 and (big - button) % size not in (1, 2):
        raise DamagedHandError(message("The blinds do not follow the button."))
    return button, small, big
