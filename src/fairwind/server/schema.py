"""Prints the OpenAPI schema, from which the client's types are generated."""

import json
from typing import NoReturn

from fairwind.server.app import create_app
from fairwind.server.settings import Settings


def no_store() -> NoReturn:
    raise RuntimeError("an app that only describes itself is never started")


if __name__ == "__main__":
    print(json.dumps(create_app(no_store, Settings()).openapi()))
