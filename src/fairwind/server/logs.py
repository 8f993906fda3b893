"""The log: one line an event, as key=value or as JSON."""

import json
import logging
import re
import traceback
from datetime import UTC, datetime
from typing import Literal

LogFormat = Literal["text", "json"]

PASSWORDS = re.compile(r"(://[^\s:/]*:)\S*(?=@)|(password=)[^\s&]+", re.IGNORECASE)
BARE = re.compile(r"[\w.:+/-]+")


def without_passwords(text: str) -> str:
    return PASSWORDS.sub(r"\1\2***", text)


def trace_of(error: BaseException) -> str:
    """Where it happened, without its words, which may quote a hand or the dice's secret."""
    return f"Traceback:\n{''.join(traceback.format_tb(error.__traceback__))}{type(error).__name__}"


def fields_of(record: logging.LogRecord) -> dict[str, str]:
    fields = {
        "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
        "level": record.levelname,
        "logger": record.name,
        "message": without_passwords(record.getMessage().strip()),
    }
    # asyncio's later lines print tasks, with their errors' words.
    if record.name == "asyncio":
        fields["message"] = fields["message"].partition("\n")[0]
    if record.exc_info and record.exc_info[1] is not None:
        fields["error"] = trace_of(record.exc_info[1])
    return fields


def quoted(value: str) -> str:
    if BARE.fullmatch(value):
        return value
    return json.dumps(value, ensure_ascii=not value.replace("\n", "").isprintable())


class Lines(logging.Formatter):
    def __init__(self, log_format: LogFormat) -> None:
        super().__init__()
        self._log_format = log_format

    def format(self, record: logging.LogRecord) -> str:
        fields = fields_of(record)
        if self._log_format == "json":
            return json.dumps(fields)
        return " ".join(f"{key}={quoted(value)}" for key, value in fields.items())


def start_logging(log_format: LogFormat) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Lines(log_format))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("fairwind").setLevel(logging.INFO)
    logging.captureWarnings(True)
