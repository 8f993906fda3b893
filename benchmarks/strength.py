"""How often one bot beats a table of another kind, as a Markdown table.

python benchmarks/strength.py quick
python benchmarks/strength.py hard manila --effort 200 --games 240
"""

import argparse
from collections.abc import Iterator
from typing import NamedTuple

from styles import STYLES, Style

from fairwind.bots.arena import Entrant, Level, new_match, play_match, standings_of
from fairwind.engine.game import Game
from fairwind.engine.options import Options
from fairwind.games import GAMES

QUICK_MATCHES = [("normal", "random"), ("normal", "easy"), ("easy", "random")]
QUICK_GAMES, HARD_GAMES = 1000, 240
HEADINGS = ("Game", "Bot", "Against", "Rules", "Games", "Wins", "95% interval", "Equal", "Mean move", "Worst")
# With the published rules, these cover every option.
OTHER_OPTIONS: dict[str, list[Options]] = {
    "celestia": [{"beginner": True}, {"target": 25}],
    "manila": [{"placing": "rounds"}, {"placing": "free"}, {"early_pilots": True, "pirates_displace": True}],
}


class Check(NamedTuple):
    kind: str
    bot: Entrant
    rival: Entrant
    players: int = 4
    options: Options | None = None


def checks_of(game: Game, effort: int | None) -> Iterator[Check]:
    for level, rival in QUICK_MATCHES:
        yield Check("quick", Level(level), Level(rival))
    hard, normal = Level("hard", effort), Level("normal")
    for players in (game.player_counts[0], game.player_counts[-1]):
        yield Check("players", hard, normal, players)
    for options in (game.published, *OTHER_OPTIONS[game.name]):
        yield Check("options", hard, normal, options=options)
    for style in STYLES[game.name]:
        yield Check("styles", hard, Style(style))


def rules_of(game: Game, check: Check) -> str:
    if check.options == game.published:
        return "published"
    return ", ".join(f"{name}={value}".lower() for name, value in (check.options or {}).items()) or "default"


def measure(game: Game, check: Check, games: int, seed: int, workers: int | None) -> list[str]:
    match = new_match(game.name, [check.bot, *[check.rival] * (check.players - 1)], check.options, seed)
    standings = standings_of(match, play_match(match, games, workers))
    bot = standings.entrants[0]
    return [
        f"{standings.games:,}",
        f"{bot.win_share:.1%}",
        "{:.1%} to {:.1%}".format(*bot.interval),
        f"{1 / check.players:.1%}",
        f"{bot.mean_move_seconds * 1000:.2f} ms",
        f"{bot.worst_move_seconds * 1000:.1f} ms",
    ]


def print_row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("filter", nargs="*", help="words in a row, or quick, players, options or styles")
    parser.add_argument(
        "--games", type=int, help=f"for each row; else {QUICK_GAMES}, or {HARD_GAMES} for hard"
    )
    parser.add_argument("--effort", type=int, help="hard's playouts for a decision; else its usual number")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--workers", type=int)
    given = parser.parse_args()
    if any(number is not None and number < 1 for number in (given.games, given.effort, given.workers)):
        parser.error("--games, --effort and --workers must be 1 or more")
    rows = []
    for game in GAMES.values():
        for check in checks_of(game, given.effort):
            against = f"{check.players - 1} {check.rival.name}"
            label = (game.name.title(), check.bot.name, against, rules_of(game, check))
            if all(word.lower() in " ".join([check.kind, *label]).lower() for word in given.filter):
                rows.append((game, check, label))
    if not rows:
        parser.error(f"no row has all of: {' '.join(given.filter)}")
    print_row(*HEADINGS)
    print_row(*["---"] * len(HEADINGS))
    for game, check, label in rows:
        games = given.games or (QUICK_GAMES if check.kind == "quick" else HARD_GAMES)
        print_row(*label, *measure(game, check, games, given.seed, given.workers))


if __name__ == "__main__":
    main()
