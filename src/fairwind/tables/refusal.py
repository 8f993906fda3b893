"""Why a request was turned down. The client words each code in the player's language."""

from typing import Literal

Code = Literal[
    "bad_request",
    "bad_name",
    "name_taken",
    "colour_taken",
    "unknown_table",
    "unknown_token",
    "no_seat",
    "not_host",
    "table_full",
    "seats_vacant",
    "not_started",
    "already_started",
    "game_over",
    "not_over",
    "stale",
    "not_your_turn",
    "illegal_move",
    "not_solo",
    "too_large",
    "wrong_origin",
    "store_failed",
]


class Refusal(Exception):
    """Raised before anything has changed."""

    def __init__(self, code: Code, detail: str) -> None:
        super().__init__(detail)
        self.code: Code = code
        self.detail = detail
