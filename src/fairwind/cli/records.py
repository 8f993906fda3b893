"""Records as command-line arguments."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from fairwind.cli.terminal import fail
from fairwind.engine.reading import LARGEST_RECORD, RecordError, read_record
from fairwind.engine.record import Record
from fairwind.games import find_game

RecordFile = Annotated[Path, typer.Argument(help="A game record, or - for standard input.")]


def open_record(file: Path) -> Record:
    try:
        with sys.stdin.buffer if str(file) == "-" else file.open("rb") as stream:
            return read_record(stream.read(LARGEST_RECORD + 1), find_game)
    except OSError as error:
        fail(f"cannot read {file}: {error.strerror}")
    except RecordError as error:
        fail(f"{file}: {error}")


def names_in(record: Record) -> list[str]:
    return record.names or [f"Seat {seat}" for seat in range(record.players)]
