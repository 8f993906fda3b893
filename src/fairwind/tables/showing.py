"""The one filter between a table and each viewer."""

from collections.abc import Set

from fairwind.engine.dice import SCHEME, commit_to
from fairwind.engine.state import State
from fairwind.tables import pacing, play, windows
from fairwind.tables.messages import TableMessage, WindowMessage
from fairwind.tables.table import Table


def visible_state(table: Table, seat: int | None) -> State:
    return table.veiled if seat is None and table.veiled is not None else table.state


def legal_texts(state: State) -> list[str]:
    return [state.move_text(move) for move in state.legal_moves()]


def show_window(table: Table, seat: int | None, now: float) -> WindowMessage | None:
    beat = table.sheet.beat
    if beat is None:
        return None
    holding = seat is not None and seat in beat.holds
    ends = beat.holds[seat] if seat is not None and holding else pacing.due(table)
    return {
        "id": table.version,
        "seats": [asked for asked in windows.people_asked(table) if asked not in beat.choices],
        "holders": sorted(beat.holds),
        "seconds": pacing.HOLD_SECONDS if beat.holds else round(beat.seconds, 1),
        "seconds_left": round(max(0.0, ends - now), 2),
        "choices": legal_texts(windows.turn_of(table.state, seat)) if seat is not None and holding else [],
    }


def show_frame(table: Table, seat: int | None, connected: Set[int], now: float) -> TableMessage:
    """The message without its view, which is the costly part."""
    sheet, state = table.sheet, visible_state(table, seat)
    mine = None if seat is None else table.seats[seat]
    return {
        "type": "table",
        "id": table.id,
        "game": sheet.game,
        "options": sheet.options,
        "status": "over" if table.over else "playing" if sheet.started else "waiting",
        "version": state.steps,
        "over": table.over,
        "players": [
            {"name": each.name, "level": each.level, "colour": each.colour, "connected": number in connected}
            for number, each in enumerate(table.seats)
        ],
        "host": sheet.host,
        "seat": seat,
        "pace": sheet.pace,
        "solo": table.solo,
        "view": None,
        "history_from": 0,
        "legal": legal_texts(state) if mine is not None and seat == play.asked_person(table) else [],
        "window": show_window(table, seat, now),
        "stage": state.stage,
        "armed": mine is not None and mine.armed_in == state.stage,
        "passing": mine is not None and mine.passing_in == state.stage,
        "quiet": mine is not None and mine.quiet_in == state.round,
        "dice": {
            "scheme": SCHEME,
            "commitment": commit_to(sheet.dice_secret),
            "randomness": list(table.dice.randomness),
            "secret": sheet.dice_secret if table.over else None,
        },
        "result": {"scores": state.scores(), "winners": state.winners()} if table.over else None,
    }


def show(table: Table, seat: int | None, connected: Set[int], now: float, since: int = 0) -> TableMessage:
    message = show_frame(table, seat, connected, now)
    if table.sheet.started:
        state = visible_state(table, seat)
        message["history_from"] = min(since, state.event_count)
        message["view"] = state.view(seat, since=message["history_from"]).to_dict()
    return message
