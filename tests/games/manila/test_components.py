import json
import re
from pathlib import Path

from fairwind.games.manila import components
from fairwind.games.manila.components import BERTH_PAY, CARGO, COSTS, NEXT_VALUE, PORT_A, WARE_NAMES

CLIENTS_COPY = Path(__file__).parents[3] / "web/src/games/manila/components.ts"


def read_literal(text: str) -> object:
    quoted = re.sub(r"(\w+):", r'"\1":', text)
    return json.loads(re.sub(r",\s*([]}])", r"\1", quoted))


def test_the_client_shows_the_figures_that_the_rules_use():
    exports = re.findall(r"export const (\w+) = ([^;]+);", CLIENTS_COPY.read_text(encoding="utf-8"))
    shown = {name: read_literal(text) for name, text in exports}
    reshaped = {
        "CARGO": dict(zip(WARE_NAMES, CARGO, strict=True)),
        "SEAT_COSTS": dict(zip(WARE_NAMES, COSTS, strict=False)),
        "BERTHS": [
            {"letter": letter, "cost": COSTS[PORT_A + berth][0], "pay": BERTH_PAY[berth]}
            for berth, letter in enumerate("ABC")
        ],
        "VALUES": [0, *NEXT_VALUE.values()],
    }
    assert shown == {name: getattr(components, name, None) for name in shown} | reshaped
