"""Writing to whatever terminal there is."""

import io
import sys
import unicodedata
from typing import NoReturn

import typer

from fairwind.tables.names import DIRECTION_MARKS


def survive_any_console() -> None:
    """A letter that the console's encoding lacks becomes a question mark, not a crash."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")


def printable(text: str) -> str:
    """Users' text, without the characters that a terminal would obey."""
    return "".join(
        "?" if unicodedata.category(letter) in ("Cc", "Zl", "Zp") or letter in DIRECTION_MARKS else letter
        for letter in text
    )


def say(text: str = "") -> None:
    print(printable(text), flush=True)


def fail(reason: str) -> NoReturn:
    print(f"fairwind: {printable(reason)}", file=sys.stderr)
    raise typer.Exit(1)
