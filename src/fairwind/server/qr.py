"""QR codes, for the page and for the terminal."""

import segno


def qr_rows(url: str) -> list[str]:
    return ["".join(map(str, row)) for row in segno.make_qr(url).matrix]
