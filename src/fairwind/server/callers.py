"""What a route learns about its caller: the hall, the table and the token."""

from typing import Annotated

from fastapi import Depends, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.requests import HTTPConnection

from fairwind.tables.hall import Hall
from fairwind.tables.live import LiveTable
from fairwind.tables.refusal import Refusal

Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


async def hall_of(connection: HTTPConnection) -> Hall:
    hall: Hall = connection.app.state.hall
    return hall


async def table_of(id: str, request: Request) -> LiveTable:
    return await (await hall_of(request)).find(id)


async def token_of(request: Request, bearer: Bearer) -> str | None:
    if bearer is None and "authorization" in request.headers:
        raise Refusal("unknown_token", "send the token as 'Authorization: Bearer TOKEN'")
    return None if bearer is None else bearer.credentials


TheHall = Annotated[Hall, Depends(hall_of)]
Live = Annotated[LiveTable, Depends(table_of)]
Token = Annotated[str | None, Depends(token_of)]
