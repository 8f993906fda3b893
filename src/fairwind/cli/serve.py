"""`fairwind serve`."""

import logging
import threading
import webbrowser
from pathlib import Path
from typing import Annotated

import typer
from platformdirs import user_data_path

from fairwind.cli.terminal import fail, say

LOOPBACK = "127.0.0.1"
EVERYWHERE = "0.0.0.0"


def serve(
    port: Annotated[int | None, typer.Option(min=0, max=65535, help="Else the last one used.")] = None,
    lan: Annotated[bool, typer.Option("--lan", help="Let in phones on this network.")] = False,
    host: Annotated[str | None, typer.Option(help="The address to listen on.")] = None,
    database: Annotated[str | None, typer.Option(help="A URL. Else SQLite in your data folder.")] = None,
    browser: Annotated[bool, typer.Option(help="Open the home page.")] = True,
) -> None:
    """Start the server, and open its page."""
    from fairwind.server.app import create_app
    from fairwind.server.listening import CannotServe, Mooring, listen
    from fairwind.server.running import run
    from fairwind.tables.database import DatabaseUnusable, database_url, open_database
    from fairwind.tables.store import Store

    if lan and host is not None:
        fail("give --lan or --host, not both")
    host = EVERYWHERE if lan else host or LOOPBACK
    try:
        url = database_url(database or str(user_data_path("fairwind", appauthor=False) / "fairwind.db"))
        mooring = Mooring(Path(url.database or ""))
        mooring.take()
        engine = open_database(url)
        usual = mooring.port
        listener = listen(host, usual if port is None else port, insist=port is not None)
    except (CannotServe, DatabaseUnusable) as error:
        fail(str(error))
    chosen = listener.getsockname()[1]
    shown = LOOPBACK if host == EVERYWHERE else f"[{host}]" if ":" in host else host
    address = f"http://{shown}:{chosen}"
    mooring.remember(chosen, address)

    def announce() -> None:
        if port is None and chosen != usual:
            say(f"Port {usual} is taken, so Fairwind uses {chosen} from now on.")
        say(f"Fairwind is at {address}  (Ctrl-C stops it; games are kept)")
        if browser:
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()

    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    run(create_app(lambda: Store(engine)), listener, announce)
