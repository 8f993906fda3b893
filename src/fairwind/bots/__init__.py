"""Players that choose from a view alone."""

from fairwind.bots.levels import LEVELS, Bot, make_bot

__all__ = ["LEVELS", "Bot", "make_bot"]
