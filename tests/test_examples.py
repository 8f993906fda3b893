import os
import re
import subprocess
import sys
from pathlib import Path

from tests.rig.server import PATIENCE, fairwind, play

ROOT = Path(__file__).parents[1]
EXAMPLES = ROOT / "examples"


def test_the_manuals_bot_is_the_example_and_its_arena_command_runs():
    page = (ROOT / "docs/python.md").read_text(encoding="utf-8")
    assert (EXAMPLES / "my_bot.py").read_text(encoding="utf-8") in page
    command = re.search(r"^fairwind (arena .*)", page, re.MULTILINE)[1]
    run = fairwind(*command.split(), "--games", 3, "--workers", 1, cwd=EXAMPLES)
    assert (run.returncode, run.stderr) == (0, "")
    assert "my_bot.py:MyBot" in run.stdout


def test_the_http_client_takes_a_seat_and_plays_to_the_end(server):
    host = server.create("celestia", ["human", "human"], pace="instant", options={"target": 10})
    command = [sys.executable, EXAMPLES / "http_client.py", f"{server.url}/t/{host.id}"]
    env = {**os.environ, "no_proxy": "*"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=env) as client:
        try:
            assert "seat 1" in client.stdout.readline()
            assert host.post("/start").status_code == 200
            assert play([host])["over"]
            assert client.wait(PATIENCE) == 0
        finally:
            client.kill()
