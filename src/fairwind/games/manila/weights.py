from typing import Final
PROSPECTS: Final[list[list[float]]] = [[0.5] for _ in range(5)]
