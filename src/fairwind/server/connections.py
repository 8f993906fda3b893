"""uvicorn's connections, made to give up on a client that stalls.

uvicorn waits for ever for a request, and closes a connection only once the client has read everything.
"""

import asyncio
import re
from typing import Any

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

LARGEST_BACKLOG = 1 << 20
LARGEST_HEAD = 1 << 16
# Java and `curl --http2` offer HTTP/2, and the parser would drop the body of a request that does.
HTTP2_OFFER = re.compile(rb"\A([A-Z]+ \S+ HTTP/1\.1\r\n(?:[^\r\n]+\r\n)*?)(?i:upgrade: *h2c)\r\n")


class Impatient(asyncio.Protocol):
    """Drops a client that leaves what it was sent unread."""

    transport: asyncio.Transport
    config: Any
    _unread: asyncio.TimerHandle | None = None

    def _after_stall(self, callback: Any) -> asyncio.TimerHandle:
        seconds = self.config.app.state.settings.limits.stall_seconds
        return asyncio.get_running_loop().call_later(seconds, callback)

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        # So that any byte which the system will not take starts the wait.
        transport.set_write_buffer_limits(0)

    def data_received(self, data: bytes) -> None:
        # Pings are answered whether or not the answers are read.
        if self.transport.get_write_buffer_size() > LARGEST_BACKLOG:
            self.transport.abort()
        else:
            super().data_received(data)

    def pause_writing(self) -> None:
        super().pause_writing()
        self._unread = self._after_stall(self.transport.abort)

    def resume_writing(self) -> None:
        super().resume_writing()
        if self._unread is not None:
            self._unread.cancel()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        if self._unread is not None:
            self._unread.cancel()


class SocketConnection(Impatient, WebSocketsSansIOProtocol):
    pass


class HttpConnection(Impatient, HttpToolsProtocol):
    _silent: asyncio.TimerHandle
    # What has come of the present request, its body apart. The parser would keep headers without end.
    _framing = 0

    def data_received(self, data: bytes) -> None:
        if self._framing == 0:
            data = HTTP2_OFFER.sub(rb"\1", data)
        self._framing += len(data)
        super().data_received(data)
        if self._framing > LARGEST_HEAD:
            self._refuse_head()

    def on_headers_complete(self) -> None:
        if len(self.url) + sum(len(name) + len(value) for name, value in self.headers) > LARGEST_HEAD:
            self._refuse_head()
            raise ValueError("this stops the parser")
        super().on_headers_complete()

    def _refuse_head(self) -> None:
        self.send_400_response(f"a request's line and headers have at most {LARGEST_HEAD} bytes")

    def on_body(self, body: bytes) -> None:
        self._framing -= len(body)
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._framing = 0
        super().on_message_complete()

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        self._silent = self._after_stall(self._close_if_idle)

    def on_response_complete(self) -> None:
        self._silent.cancel()
        self._silent = self._after_stall(self._close_if_idle)
        super().on_response_complete()

    def _close_if_idle(self) -> None:
        if self.transport.get_protocol() is self and (self.cycle is None or self.cycle.response_complete):
            self.transport.close()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._silent.cancel()

    def send_400_response(self, msg: str) -> None:
        """A body may turn bad before or after its route answers, and only one answer can be sent."""
        answered = self.cycle is not None and self.cycle.more_body and self.cycle.response_started
        if self.cycle is not None:
            self.cycle.disconnected = True
        if not (answered or self.transport.is_closing()):
            super().send_400_response(msg)
        self.transport.close()
