"""The links that lead other devices to a table, or to one seat at it."""

from fastapi import APIRouter, Request

from fairwind.server import requests
from fairwind.server.callers import Live, Token
from fairwind.server.qr import qr_rows
from fairwind.tables import returning

router = APIRouter(prefix="/api/tables/{id}")


def links(request: Request, path: str) -> list[requests.Link]:
    url = str(request.base_url).rstrip("/") + path
    return [requests.Link(url=url, qr=qr_rows(url))]


@router.get("/invitation")
async def read_invitation(live: Live, request: Request) -> requests.Invitation:
    return requests.Invitation(links=links(request, f"/t/{live.table.id}"))


@router.post("/transfers")
async def begin_transfer(live: Live, token: Token, request: Request) -> requests.Transfer:
    code = await live.change(lambda table: returning.issue_code(table, token))
    found = links(request, f"/t/{live.table.id}#seat={code}")
    return requests.Transfer(code=code, seconds=returning.CODE_SECONDS, links=found)
