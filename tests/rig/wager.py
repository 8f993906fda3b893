"""A game of one move, for testing what weighs moves."""

import random

from fairwind.engine.foresight import Foresight


class Wager:
    """Its own view, state and imagination. A move's worth drowns in shared luck and its own `noise`."""

    actor = 0

    def __init__(self, *worths, noise=0):
        self.worths, self.noise, self.rng, self.playouts = worths, noise, random.Random(1), 0
        self.foresight = Foresight(lambda *_: self, lambda *_: list(range(len(worths))), self.foresee, 1000)

    def deal(self, luck):
        return self

    def foresee(self, _, move, luck):
        self.playouts += 1
        return [self.worths[move] + luck.fraction() + self.noise * self.rng.random()]
