"""QR codes, for the page and for the terminal."""

from functools import lru_cache

import segno


@lru_cache(maxsize=256)
def qr_rows(url: str) -> tuple[str, ...]:
    """With "1" for a dark square, and no margin."""
    return tuple("".join(map(str, row)) for row in segno.make_qr(url).matrix)
