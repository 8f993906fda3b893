"""What is checked before any route runs, and the headers that every answer carries."""

from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from fairwind.server.problems import problem
from fairwind.tables.refusal import Refusal

LARGEST_BODY = 16_384
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    # Older Safari does not count a page's own WebSocket as 'self'.
    "connect-src 'self' ws://{host} wss://{host}; manifest-src 'self'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)


def check_origin(headers: Headers) -> None:
    """A request with no Origin is a program's."""
    origin = headers.get("origin")
    if origin is not None and origin.lower().partition("://")[2] != headers.get("host", "").lower():
        raise Refusal("wrong_origin", "a page from another site cannot use this server")


async def read_body(headers: Headers, receive: Receive) -> Receive:
    """Reads a body up to the limit, and gives a `receive` that plays it back."""
    declared = headers.get("content-length", "")
    size = int(declared) if declared.isdecimal() else 0
    body = bytearray()
    while max(size, len(body)) <= LARGEST_BODY:
        message = await receive()
        body += message.get("body", b"")
        if not message.get("more_body") and len(body) <= LARGEST_BODY:
            unread = [{**message, "body": bytes(body)}]

            async def replay(unread: list[dict[str, object]] = unread) -> Message:
                return unread.pop() if unread else await receive()

            return replay
    raise Refusal("too_large", f"a request's body has at most {LARGEST_BODY} bytes")


class Guard:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self.app(scope, receive, send)
            return
        headers = Headers(scope=scope)
        host = urlsplit("//" + headers.get("host", "").replace("[", "").replace("]", "")).netloc

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                answer = MutableHeaders(scope=message)
                answer["Content-Security-Policy"] = POLICY.format(host=host)
                answer["X-Content-Type-Options"] = "nosniff"
                answer["Referrer-Policy"] = "same-origin"
                answer.setdefault("Cache-Control", "no-store")
            await send(message)

        try:
            check_origin(headers)
            if scope["type"] == "http":
                receive = await read_body(headers, receive)
        except Refusal as refusal:
            if scope["type"] == "http":
                await problem(refusal.code, refusal.detail)(scope, receive, send_with_headers)
            else:
                await send({"type": "websocket.close"})
            return
        await self.app(scope, receive, send_with_headers)
