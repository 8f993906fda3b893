"""Who sits where, and who may act for a seat."""

import hashlib
import secrets
from collections.abc import Mapping
from typing import get_args

from fairwind.bots import LEVELS
from fairwind.games import find_game
from fairwind.tables.messages import Colour, Pace
from fairwind.tables.names import BOT_NAMES, clean_name
from fairwind.tables.refusal import Refusal
from fairwind.tables.sheet import Seat, Sheet
from fairwind.tables.table import Table

HUMAN = "human"
COLOURS: tuple[Colour, ...] = get_args(Colour)
# No letters that look alike, and 79 bits to an id.
ID_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
ID_LENGTH = 16
CONTRIBUTIONS_PER_SEAT = 4


def hash_token(token: str) -> str:
    return hashlib.sha256(token.encode("utf-8", "replace")).hexdigest()


def seat_of(table: Table, token: str | None) -> int | None:
    """The seat that a token holds. Only having no token makes a spectator."""
    if token is None:
        return None
    hashed = hash_token(token)
    for number, seat in enumerate(table.seats):
        if hashed in seat.token_hashes:
            return number
    raise Refusal("unknown_token", "this token holds no seat at this table")


def require_seat(table: Table, token: str | None) -> int:
    seat = seat_of(table, token)
    if seat is None:
        raise Refusal("no_seat", "this needs a seat's token, sent as 'Authorization: Bearer TOKEN'")
    return seat


def require_host(table: Table, token: str | None) -> None:
    if require_seat(table, token) != table.sheet.host:
        raise Refusal("not_host", "only the host can do this")


def require_waiting(table: Table) -> None:
    if table.sheet.started:
        raise Refusal("already_started", "the game has already started")


def level_of(kind: str) -> str | None:
    word = kind.strip().lower()
    if word != HUMAN and word not in LEVELS:
        raise Refusal("bad_request", f"a seat is one of {', '.join([HUMAN, *LEVELS])}, not {kind!r:.40}")
    return None if word == HUMAN else word


def name_bots(table: Table) -> None:
    taken = {(seat.name or "").casefold() for seat in table.seats if seat.human}
    free = (name for name in BOT_NAMES if name.casefold() not in taken)
    for seat in table.seats:
        if not seat.human:
            seat.name = next(free)


def new_table(game: str, kinds: list[str], options: Mapping[str, object], pace: Pace) -> Table:
    try:
        rules = find_game(game)
        checked = rules.new(len(kinds), options).options
    except ValueError as error:
        raise Refusal("bad_request", str(error)) from None
    seats = [Seat(colour=colour, level=level_of(kind)) for colour, kind in zip(COLOURS, kinds, strict=False)]
    humans = [number for number, seat in enumerate(seats) if seat.human]
    if not humans:
        raise Refusal("bad_request", "at least one seat must be human, for the table's host")
    sheet = Sheet(game=rules.name, options=checked, seats=seats, host=humans[0], pace=pace)
    return Table("".join(secrets.choice(ID_LETTERS) for _ in range(ID_LENGTH)), sheet)


def paint(table: Table, number: int, colour: Colour) -> None:
    """Give a seat a colour. A bot or a vacant seat that had it gets the seat's old one."""
    seat = table.seats[number]
    for other in table.seats:
        if other is not seat and other.colour == colour:
            if other.human and not other.vacant:
                raise Refusal("colour_taken", f"another player is already {colour}")
            other.colour = seat.colour
    seat.colour = colour


def rename(table: Table, number: int, name: str) -> None:
    name = clean_name(name)
    others = [seat for seat in table.seats if seat.human and seat is not table.seats[number]]
    if any((seat.name or "").casefold() == name.casefold() for seat in others):
        raise Refusal("name_taken", "someone at this table already has that name")
    table.seats[number].name = name


def issue_token(seat: Seat) -> str:
    token = secrets.token_urlsafe(32)
    seat.token_hashes.append(hash_token(token))
    return token


def join(table: Table, name: str, colour: Colour | None) -> tuple[int, str]:
    """Take the first vacant seat. Gives its number and its token."""
    require_waiting(table)
    number = next((number for number, seat in enumerate(table.seats) if seat.human and seat.vacant), None)
    if number is None:
        raise Refusal("table_full", "every seat at this table is taken")
    rename(table, number, name)
    if colour is not None:
        paint(table, number, colour)
    name_bots(table)
    return number, issue_token(table.seats[number])


def add_randomness(table: Table, token: str | None, randomness: str) -> None:
    seat = table.seats[require_seat(table, token)]
    if randomness in seat.randomness:
        return
    require_waiting(table)
    if len(seat.randomness) >= CONTRIBUTIONS_PER_SEAT:
        raise Refusal("bad_request", f"a seat adds randomness at most {CONTRIBUTIONS_PER_SEAT} times")
    seat.randomness.append(randomness)
