import json
import logging

import pytest

from fairwind.server.logs import Lines

SECRET = "5ec2e7"


def line(log_format, message, error=None):
    failure = error and (type(error), error, error.__traceback__)
    return Lines(log_format).format(logging.LogRecord("fairwind", logging.ERROR, "", 0, message, (), failure))


def test_an_event_is_one_line_whatever_its_words():
    words = 'bot 순풍 failed: "no"\nlevel=INFO'
    assert json.loads(line("json", words))["message"] == words
    assert line("text", words).endswith(
        r' level=ERROR logger=fairwind message="bot 순풍 failed: \"no\"\nlevel=INFO"'
    )


@pytest.mark.parametrize("log_format", ["text", "json"])
def test_neither_a_password_nor_an_errors_words_are_logged(log_format):
    with pytest.raises(KeyError) as raised:
        {}[SECRET]
    logged = line(log_format, f"postgresql://club:{SECRET}@db/games?password={SECRET}", raised.value)
    assert SECRET not in logged
    assert all(word in logged for word in ("@db/games", "Traceback", "test_logs.py", "KeyError"))
