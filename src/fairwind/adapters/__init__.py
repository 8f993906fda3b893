"""The games in other people's libraries: `openspiel` and `pettingzoo`, each an extra of that name."""
