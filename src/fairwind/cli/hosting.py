"""What the commands that run a site share."""

from typing import Annotated, Any

import typer
from platformdirs import user_data_path
from typer.core import TyperCommand
from typer.exceptions import TyperException

from fairwind.cli.terminal import fail

Database = Annotated[
    str | None, typer.Option(help="An SQLite file or a PostgreSQL URL. Else a file in your data folder.")
]


def usual_database() -> str:
    return str(user_data_path("fairwind", appauthor=False) / "fairwind.db")


class HostingCommand(TyperCommand):
    """Each flag is a FAIRWIND_* variable too, and a bad one is refused in a line that fits a log."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        for parameter in self.params:
            if parameter.param_type_name == "option":
                parameter.envvar = f"FAIRWIND_{parameter.name}".upper()

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        try:
            return super().parse_args(ctx, args)
        except TyperException as error:
            from fairwind.server.logs import without_passwords

            fail(without_passwords(" ".join(error.format_message().split())))
