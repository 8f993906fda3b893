"""The bots that a server's owner offers beside the levels. Their code runs in worker processes alone."""

import functools
import operator
import re
from collections.abc import Sequence
from contextlib import closing

from fairwind.bots.levels import LEVELS, Bot
from fairwind.bots.loading import FORMS, OwnBot, find_bot, is_own
from fairwind.bots.workers import START_SECONDS, WorkerFailed, Workers, time_limit
from fairwind.engine.view import View

NAME = re.compile(r"\w[\w -]{0,19}")
# What a request may say of a seat already.
RESERVED = ("human", "drop", *LEVELS)
SEATS_REMEMBERED = 64

# By name. It is filled from the command line before the server starts, and never from a request.
OFFERED: dict[str, OwnBot] = {}


def read_offers(texts: Sequence[str]) -> dict[str, OwnBot]:
    """Each is `NAME=SPEC`, or a `SPEC` that goes by its class's name."""
    offers: dict[str, OwnBot] = {}
    for text in texts:
        name, equals, spec = text.partition("=")
        if not equals or not is_own(spec) or re.search(r"[/\\]", name):
            name, spec = "", text
        if not is_own(spec):
            raise ValueError(f"--bot takes {FORMS}, perhaps after NAME=, not {text!r:.80}")
        bot = find_bot(spec)
        name = name.strip() or bot.class_name
        if not NAME.fullmatch(name):
            raise ValueError(f"a bot's name is up to 20 letters, digits and spaces, not {name!r:.40}")
        if name.lower() in (*RESERVED, *map(str.lower, offers)):
            raise ValueError(f"the name {name} is taken; give another, as in --bot NAME={bot.name}")
        offers[name] = bot
    return offers


def objection_to(bot: OwnBot) -> str | None:
    try:
        bot.bot(0)
    except ValueError as error:
        return str(error)
    return None


def offer(texts: Sequence[str]) -> None:
    """Raises `ValueError` unless each of the bots can be made."""
    offers = read_offers(texts)
    with closing(Workers(1 if offers else 0)) as workers:
        for bot in offers.values():
            try:
                objection = workers.submit(START_SECONDS, objection_to, bot).result()
            except WorkerFailed as failure:
                objection = f"cannot load {bot.name}: {failure}"
            if objection is not None:
                raise ValueError(objection)
    OFFERED.update(offers)


def bot_kinds() -> list[str]:
    return [*LEVELS, *OFFERED]


@functools.lru_cache(SEATS_REMEMBERED)
def seated(bot: OwnBot, seed: int) -> Bot:
    return bot.bot(seed)


def choose_offered(bot: OwnBot, seed: int, view: View, seconds: float) -> int:
    player = seated(bot, seed)
    with time_limit(seconds):
        # A plain int, since unpickling anything else could run the bot's code in the server.
        return int(operator.index(player.choose(view)))
