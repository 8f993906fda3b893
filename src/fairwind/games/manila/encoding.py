"""A seat's view as numbers. Whatever goes by seat starts with the viewer's; docs/adapters.md has the rest."""

from typing import Final

from fairwind.engine.encoding import MARKS, NO_MARK, Field
from fairwind.engine.history import HIDDEN
from fairwind.games.manila.components import (
    AT_SEA,
    MOST_ACCOMPLICES,
    PAST_THE_END,
    PIRATE,
    PLACES,
    PORT,
    ROLLS,
    SHARES_OF_A_WARE,
    SHIPYARD,
    TOP_VALUE,
    WARES,
)
from fairwind.games.manila.moves import FIRST_BID
from fairwind.games.manila.phases import PHASE_NAMES, SEND
from fairwind.games.manila.view import ManilaView

# The rules limit neither.
HIGHEST_BID: Final = 300
MOST_CASH: Final = 1000

ACTIONS: Final = FIRST_BID + HIGHEST_BID
PHASES: Final = len(PHASE_NAMES)
SHARES: Final = WARES * SHARES_OF_A_WARE


def fields(players: int) -> list[Field]:
    return [
        Field("seat", players),
        Field("actor", players),
        Field("harbour_master", players),
        Field("bidder", players),
        Field("pirate_captain", players),
        Field("phase", PHASES),
        Field("rolls", 1, ROLLS),
        Field("bid", 1, MOST_CASH),
        Field("stowaway", 1),
        Field("values", WARES, TOP_VALUE),
        Field("stock_known", WARES),
        Field("stock", WARES, SHARES_OF_A_WARE),
        Field("spaces", WARES, PAST_THE_END),
        Field("at_sea", WARES),
        Field("in_port", WARES),
        Field("in_shipyard", WARES),
        Field("ship_to_send", WARES),
        Field("cash", players, MOST_CASH),
        Field("accomplices", players, MOST_ACCOMPLICES),
        Field("share_counts", players, SHARES),
        Field("mortgages", players, SHARES),
        Field("bidding", players),
        Field("done_placing", players),
        Field("shares", players * WARES, SHARES_OF_A_WARE),
        Field("possible_shares", players * WARES, SHARES),
        Field("places", players * PLACES, MOST_ACCOMPLICES),
    ]


def encode(view: ManilaView) -> list[int]:
    seat = view.seat
    if seat is None:
        raise ValueError("only a seat's view can be encoded, not a spectator's")
    table = view.table
    players = int(view.players)
    order = [(seat + step) % players for step in range(players)]

    shares = [0] * (players * WARES)
    possible = [0] * (players * WARES)
    for share in view.knowledge.shares:
        first = (int(share.owner) - seat) % players * WARES
        if share.ware != HIDDEN:
            shares[first + int(share.ware)] += 1
        else:
            clue = int(share.clue)
            for ware in range(WARES):
                possible[first + ware] += clue >> ware & 1
    places = [0] * (players * PLACES)
    for place, holders in enumerate(view.holders):
        for holder in holders:
            places[(holder - seat) % players * PLACES + place] += 1

    numbers = MARKS[players][seat].copy()
    for marked in [int(view.actor), view.harbour_master, int(table.bidder), int(table.holder(PIRATE))]:
        numbers.extend(MARKS[players][NO_MARK if marked < 0 else (marked - seat) % players])
    done_placing = int(table.done_placing)
    return [
        *numbers,
        *MARKS[PHASES][table.phase],
        view.rolls,
        min(view.bid, MOST_CASH),
        1 if view.stowaway else 0,
        *view.values,
        *[0 if left is None else 1 for left in view.stock],
        *[0 if left is None else left for left in view.stock],
        *table.spaces,
        *[1 if harbour == AT_SEA else 0 for harbour in table.harbours],
        *[1 if harbour == PORT else 0 for harbour in table.harbours],
        *[1 if harbour == SHIPYARD else 0 for harbour in table.harbours],
        *MARKS[WARES][int(table.ship) if table.phase == SEND else NO_MARK],
        *[min(view.cash[other], MOST_CASH) for other in order],
        *[view.accomplices[other] for other in order],
        *[view.share_counts[other] for other in order],
        *[view.mortgages[other] for other in order],
        *[1 if view.bidding[other] else 0 for other in order],
        *[done_placing >> other & 1 for other in order],
        *shares,
        *possible,
        *places,
    ]
