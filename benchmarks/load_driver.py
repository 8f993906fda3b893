"""Players for the load benchmark, lean enough that one core drives thousands."""

import asyncio
import json
import random
import time
from collections.abc import Callable
from typing import Any

from websockets.asyncio.client import connect

PATIENCE = 60
PEOPLE = ["human"] * 4


class Line:
    """One HTTP connection, kept open. A full client would cost more than the server that it measures."""

    async def open(self, port: int) -> "Line":
        self.reader, self.writer = await asyncio.open_connection("127.0.0.1", port)
        return self

    async def ask(self, method: str, path: str, body: object = None, token: str | None = None) -> bytes:
        data = b"" if body is None else json.dumps(body).encode()
        head = f"{method} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Length: {len(data)}\r\n"
        head += "Content-Type: application/json\r\n" + (f"Authorization: Bearer {token}\r\n" if token else "")
        self.writer.write(head.encode() + b"\r\n" + data)
        head = (await self.reader.readuntil(b"\r\n\r\n")).decode().lower()
        answer = await self.reader.readexactly(int(head.split("content-length:")[1].split()[0]))
        if head.split()[1] != "200":
            raise RuntimeError(f"{method} {path}: {head.split()[1]} {answer.decode()}")
        return answer

    async def post(self, path: str, body: object = None, token: str | None = None) -> Any:
        return json.loads(await self.ask("POST", path, body, token))


class Party:
    """The people at one table, each with a socket."""

    def __init__(self, seed: int) -> None:
        self.choose: Callable[[list[str]], str] = random.Random(seed).choice
        self.seen: list[dict[str, Any]] = []
        self.acknowledged = self.bytes = self.gaps = 0
        self._news = asyncio.Event()

    async def sit(self, port: int, game: str, seats: list[str]) -> "Party":
        self.line = await Line().open(port)
        wanted = {"game": game, "name": "Host", "seats": seats, "pace": "instant"}
        host = await self.line.post("/api/tables", wanted)
        self.id, self.path, self.tokens = host["id"], f"/api/tables/{host['id']}", [host["token"]]
        for number in range(1, seats.count("human")):
            guest = await self.line.post(f"{self.path}/join", {"name": f"Guest {number}"})
            self.tokens.append(guest["token"])
        await self.line.post(f"{self.path}/start", token=host["token"])
        await self.listen(port)
        return self

    async def listen(self, port: int) -> None:
        self.seen = [{"version": -1, "legal": [], "over": False} for _ in self.tokens]
        self.followers = [asyncio.create_task(self._follow(port, seat)) for seat in range(len(self.tokens))]
        await self.until(lambda: self.version >= 0)

    async def move_to(self, port: int) -> None:
        await self.leave()
        self.line = await Line().open(port)
        await self.listen(port)

    async def _follow(self, port: int, seat: int) -> None:
        url, told = f"ws://127.0.0.1:{port}{self.path}/live", 0
        async with connect(url, proxy=None, ping_interval=None, close_timeout=0) as socket:
            await socket.send(json.dumps({"token": self.tokens[seat]}))
            async for text in socket:
                message = json.loads(text)
                if message["type"] == "table":
                    self.gaps += message["history_from"] != told and not message["over"]
                    told = message["history_from"] + len(message["view"]["history"])
                    self.seen[seat], self.bytes = message, self.bytes + len(text)
                    self._news.set()

    @property
    def version(self) -> int:
        """The version that every seat has."""
        return min(int(seen["version"]) for seen in self.seen)

    async def until(self, condition: Callable[[], object]) -> None:
        async with asyncio.timeout(PATIENCE):
            while not condition():
                self._news.clear()
                await self._news.wait()

    async def move(self) -> float | None:
        """The seconds until the answer has come and every seat has the move. None if the game is over."""
        await self.until(lambda: any(seen["legal"] or seen["over"] for seen in self.seen))
        asked = next((seat for seat, seen in enumerate(self.seen) if seen["legal"]), None)
        if asked is None:
            return None
        move = {"version": self.seen[asked]["version"], "move": self.choose(self.seen[asked]["legal"])}
        began = time.perf_counter()
        self.acknowledged = (await self.line.post(f"{self.path}/moves", move, self.tokens[asked]))["version"]
        await self.until(lambda: self.version >= self.acknowledged)
        return time.perf_counter() - began

    async def play_out(self) -> None:
        while await self.move() is not None:
            pass

    async def leave(self) -> None:
        self.line.writer.close()
        for follower in self.followers:
            follower.cancel()
        await asyncio.gather(*self.followers, return_exceptions=True)
