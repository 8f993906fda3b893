"""The history's events as JSON, and how long a table shows each."""

from typing import Final

from fairwind.engine.history import HIDDEN, NOBODY, Event
from fairwind.games.manila.components import HARBOUR_NAMES, PLACE_NAMES, WARE_NAMES
from fairwind.games.manila.phases import PHASE_NAMES
from fairwind.games.manila.shares import unpack_stock

TEMPO: Final = {
    "share": 0.1,
    "voyage": 1.0,
    "bid": 0.4,
    "pass": 0.3,
    "mortgage": 0.5,
    "harbour_master": 1.6,
    "stock": 0.0,
    "buy": 0.6,
    "load": 0.5,
    "place": 0.5,
    "roll": 0.7,
    "die": 0.85,
    "pilot": 0.6,
    "board": 0.8,
    "plunder": 1.8,
    "dock": 0.7,
    "pay": 0.65,
    "claim": 0.7,
    "rise": 0.5,
    "settle": 3.0,
    "over": 0.0,
}


def seat_or_none(seat: int) -> int | None:
    return None if seat == NOBODY else seat


def describe(event: Event) -> dict[str, object]:
    """One of `messages.ManilaEvent`."""
    data: dict[str, object] = {"type": event.kind}
    if event.seat != NOBODY or event.kind == "dock":
        data["seat"] = seat_or_none(event.seat)
    data.update(_details(event))
    return data


def _details(event: Event) -> dict[str, object]:
    kind = event.kind
    if kind in ("voyage", "roll", "settle"):
        return {"number": event.amount}
    if kind in ("bid", "harbour_master"):
        return {"amount": event.amount}
    if kind == "pass":
        return {"phase": PHASE_NAMES[event.what]}
    if kind == "mortgage":
        return {"amount": event.amount, "forced": event.what == 1}
    if kind == "stock":
        return {"counts": None if event.what == HIDDEN else unpack_stock(event.what)}
    if kind == "place":
        return {"place": PLACE_NAMES[event.where], "amount": event.amount, "stowaway": event.what == 1}
    if kind == "pay":
        return {"place": PLACE_NAMES[event.where], "amount": event.amount}
    if kind == "claim":
        return {"amount": event.amount, "owed": event.what}
    if kind == "over":
        return {}
    return _details_with_ware(event)


def _details_with_ware(event: Event) -> dict[str, object]:
    kind = event.kind
    ware = None if event.what == HIDDEN else WARE_NAMES[event.what]
    if kind == "buy":
        return {"ware": ware, "amount": event.amount}
    if kind == "load":
        return {"ware": ware, "space": event.where}
    if kind == "die":
        return {"ware": ware, "pips": event.amount, "space": event.where}
    if kind == "pilot":
        return {"ware": ware, "by": event.amount, "space": event.where}
    if kind == "board":
        return {"ware": ware, "pirate": event.where, "displaced": seat_or_none(event.amount)}
    if kind == "dock":
        return {"ware": ware, "harbour": HARBOUR_NAMES[event.where], "berth": event.amount}
    if kind == "rise":
        return {"ware": ware, "value": event.amount}
    return {"ware": ware}
