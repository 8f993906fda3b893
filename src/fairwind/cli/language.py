"""Which language a command speaks."""

import locale
import os
import re
import sys
from enum import StrEnum
from typing import Annotated, Literal

import typer


class Language(StrEnum):
    en = "en"
    ko = "ko"


LanguageOption = Annotated[
    Language | None, typer.Option(case_sensitive=False, help="English or Korean. Else your locale's.")
]


def showable(text: str) -> str:
    """The text as the console will show it, so that its width can be measured."""
    encoding = sys.stdout.encoding or "ascii"
    return text.encode(encoding, "replace").decode(encoding)


def choose_language(asked: Language | None) -> Literal["en", "ko"]:
    settings = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    wanted = asked or next(filter(None, settings), None) or locale.setlocale(locale.LC_CTYPE)
    if not re.match(r"ko(rean)?(?![a-z])", wanted.lower()):
        return "en"
    if showable("한") != "한":
        print("fairwind: this console cannot show Korean; try PYTHONUTF8=1", file=sys.stderr)
        return "en"
    return "ko"
