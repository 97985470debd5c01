"""The lines in which each site would write a made-up hand."""

STARS = {
    "title": "PokerStars Hand #{id}: Tournament #{event}, $10+$1 USD Hold'em No Limit - "
    "Level I ({small}/{big}) - {time:%Y/%m/%d %H:%M:%S} ET\n"
    "Table '{event} 1' {size}-max Seat #{button} is the button",
    "number": ".0f",
    "seat": "Seat {seat}: {name} ({chips} in chips)",
    "who": "{name}: ",
    "ante": "posts the ante {chips}{all_in}",
    "small": "posts small blind {chips}{all_in}",
    "big": "posts big blind {chips}{all_in}",
    "all_in": " and is all-in",
    "deal": "*** HOLE CARDS ***\nDealt to {name} [{cards}]",
    "fold": "folds",
    "check": "checks",
    "call": "calls {chips}{all_in}",
    "bet": "bets {chips}{all_in}",
    "raise": "raises {by} to {total}{all_in}",
    "street": "*** {STREET} *** {earlier}[{cards}]",
    "show": "{name}: shows [{cards}] (a hand)",
    "refund": "Uncalled bet ({chips}) returned to {name}",
    "win": "{name} collected {chips} from pot",
    "finish": "{name} finished the tournament in {place}th place{prize}",
    "summary": "*** SUMMARY ***\nTotal pot {pot} | Rake 0",
    "seat_summary": "Seat {seat}: {name} folded before Flop (didn't bet)",
}
PLAIN = STARS | {
    "who": "{name} ",
    "seat": "Seat {seat}: {name} ({chips})",
    "ante": "posts ante {chips}{all_in}",
    "show": "{name} shows [{cards}]",
    "finish": "",
}
BRACKETED = PLAIN | {
    "number": ",.0f",
    "seat": "Seat {seat}: {name} ( {chips} )",
    "ante": "posts ante [{chips}]",
    "small": "posts small blind [{chips}]",
    "big": "posts big blind [{chips}]",
    "deal": "** Dealing down cards **\nDealt to {name} [  {cards} ]",
    "call": "calls [{chips}]",
    "bet": "bets [{chips}]",
    "raise": "raises [{chips}]",
    "street": "** Dealing {Street} ** [ {cards} ]",
    "refund": "",
    "seat_summary": "",
}
FORMS = {
    "PokerStars": STARS,
    "GGPoker": STARS
    | {
        "title": "Poker Hand #{id}: Tournament #{event}, Harbour $11 Hold'em No Limit - "
        "Level1({small}/{big}) - {time:%Y/%m/%d %H:%M:%S}\n"
        "Table '1' {size}-max Seat #{button} is the button",
        "number": ",.0f",
        "finish": "",
    },
    "CoinPoker": STARS
    | {
        "title": "CoinPoker Hand #{id}: NLH ({small}/{big}) {time:%Y/%m/%d %H:%M:%S} -05\n"
        "Tournament '₮11 Harbour' '{event}' {size}-max Seat #{button} is the button",
        "shove": "ALLIN {chips}",
        "refund": "{name}: RETURN {chips}",
        "finish": "",
    },
    "Winamax": PLAIN
    | {
        "title": 'Winamax Poker - Tournament "Harbour" buyIn: 10€ + 1€ level: 1 - HandId: #{id} - '
        "Holdem no limit ({small}/{big}) - {time:%Y/%m/%d %H:%M:%S} UTC\n"
        "Table: 'Harbour({event})#0' {size}-max (real money) Seat #{button} is the button",
        "deal": "Dealt to {name} [{cards}]\n*** PRE-FLOP *** ",
        "refund": "",
        "win": "{name} collected {with_refund} from pot",
        "summary": "*** SUMMARY ***\nTotal pot {everything} | No rake",
    },
    "WPN": PLAIN
    | {
        "title": "Game Hand #{id} - Tournament #{event} - Holdem(No Limit) - "
        "Level 1 ({small}/{big})- {time:%Y/%m/%d %H:%M:%S} UTC\n"
        "Table '1' {size}-max Seat #{button} is the button",
        "number": ".2f",
        "small": "posts the small blind {chips}{all_in}",
        "big": "posts the big blind {chips}{all_in}",
        "raise": "raises {chips} to {total}{all_in}",
        "win": "",
        "seat_summary": "",
        "seat_won": "Seat {seat}: {name} did not show and won {chips}",
    },
    "Unibet": PLAIN
    | {
        "title": "Unibet Hand #{id}, Tournament #{event}, €10.00 + €1.00 - {small}/{big} - "
        "No Limit Hold'Em - Total prize €100 - UTC {time:%H:%M:%S %Y/%m/%d}\n"
        'Table "1" {size}-max\n*** Seated players ***',
        "hero": "[Unibet_00aa]",
        "button": "*** Blinds and button ***\n{name} has the button",
        "all_in": ", and is all-in",
        "deal": "*** Hole cards ***\nDealt to {name} [{cards}]\n*** Preflop ***",
        "win": "{name} wins {chips}",
    },
    "888": BRACKETED
    | {
        "title": "#Game No : {id}\n***** 888poker Hand History for Game {id} *****\n"
        "{small}/{big} Blinds No Limit Holdem - *** {time:%d %m %Y %H:%M:%S}\n"
        "Tournament #{event} $10 + $1 - Table #1 {size} Max (Real Money)\n"
        "Seat {button} is the button",
        "win": "{name} collected [ {chips} ]",
        "summary": "** Summary **",
    },
    "partypoker": BRACKETED
    | {
        "title": "***** Hand History for Game {id} *****\nNL Texas Hold'em $11 USD Buy-in "
        "Trny:{event} Level:1  Blinds({small}/{big}) - {time:%A, %B %d, %H:%M:%S CET %Y}\n"
        "Table Harbour ({event}) Table #1 (Real Money)\nSeat {button} is the button\n"
        "Total number of players : 2/{size}",
        "small": "",
        "big": "",
        "shove": "is all-In  [{chips}]",
        "win": "{name} wins {with_refund} chips",
        "summary": "",
    },
    "Ignition": {
        "title": "Ignition Hand #{id}: HOLDEM Tournament #{event} TBL#1, Normal- "
        "Level 1 ({small}/{big}) - {time:%Y-%m-%d %H:%M:%S}",
        "number": ",.0f",
        "seat": "Seat {entrant}: {name} ({chips} in chips)",
        "hero": "  [ME]",
        "who": "{name} : ",
        "button": "{name} : Set dealer [1]",
        "ante": "Ante chip {chips}",
        "small": "Small blind {chips}",
        "big": "Big blind {chips}",
        "deal": "*** HOLE CARDS ***\n{name} : Card dealt to a spot [{cards}]",
        "fold": "Folds(timeout)",
        "check": "Checks",
        "call": "Call {chips}",
        "bet": "Bets {chips}",
        "raise": "Raises {chips} to {total}",
        "shove": "All-in {chips}",
        "short_post": "All-in {chips}",
        "street": STARS["street"],
        "show": "{name} : Card dealt to a spot [{cards}]\n{name} : Showdown [2c 3c 4c 5c 6c]",
        "win": "{name} : Hand Result {chips}",
        "summary": "*** SUMMARY ***\nTotal Pot({pot})",
    },
    "iPoker": {
        "title": "GAME #{id} Version:20.1 Uncalled:Y Texas Hold'em NL  Tournament "
        "{time:%Y-%m-%d %H:%M:%S}/GMT\nTable Info: Size: {size}, Blinds: {small}/{big}\n"
        "Table Harbour, {event}, 1 (Tournament: Harbour Buy-In: €10 + €1)",
        "number": ",.2f",
        "suit_first": True,
        "seat": "Seat {seat}: {name} (€{chips} in chips){dealer}",
        "who": "{name}: ",
        "ante": "Post Ante €{chips}",
        "small": "Post SB €{chips}",
        "big": "Post BB €{chips}",
        "deal": STARS["deal"],
        "fold": "Fold",
        "check": "Check",
        "call": "Call €{chips}",
        "bet": "Bet €{chips}",
        "raise": "Raise (NF) €{total}",
        "shove": "Allin €{chips}",
        "street": "*** {STREET} *** [{cards}]",
        "show": "{name}: Shows [{cards}] A hand",
        "win": "{name}: wins €{chips}",
        "summary": "*** SUMMARY ***\nTotal pot €{pot} Rake €0.00",
    },
}
