"""`fairwind replay`."""

import json
from typing import Annotated

import typer

from fairwind.cli.records import RecordFile, names_in, open_record
from fairwind.cli.terminal import say
from fairwind.engine.state import OVER


def replay(
    file: RecordFile,
    as_json: Annotated[bool, typer.Option("--json", help="Print only over, scores and winners.")] = False,
) -> None:
    """Check a game record, and tell the game in words."""
    record = open_record(file)
    state = record.replay()
    over, scores, winners = state.actor == OVER, state.scores(), state.winners()
    if as_json:
        say(json.dumps({"over": over, "scores": scores, "winners": winners}))
        return
    names = names_in(record)
    say(f"{record.game.name.title()}: {', '.join(names)}")
    for event in state.view(None).to_dict()["history"]:
        line = record.game.narrate(event, names)
        if line is not None:
            say(line)
    say()
    say("Final scores:" if over else "The record stops here. The scores if the game ended now:")
    for seat, score in enumerate(scores):
        say(f"{score:5}  {names[seat]}{'  (wins)' if seat in winners else ''}")
