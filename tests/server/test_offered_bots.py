from tests.rig.server import Server, fairwind, play, refused

BOTS = """
import os

with open("loaded", "a") as file:
    print(os.getpid(), file=file)

class Keen:
    def choose(self, view):
        with open("asked", "a") as file:
            print(view.steps, file=file)
        return view.legal_moves()[0]

class Broken:
    def choose(self, view):
        raise KeyError("lost")
"""


def test_an_offered_bot_plays_in_a_worker_and_normal_takes_over_once_it_is_withdrawn(tmp_path):
    (tmp_path / "mine.py").write_text(BOTS, encoding="utf-8")
    with Server(tmp_path, "--bot", "내 봇=mine.py:Keen", "--bot", "mine.py:Broken") as server:
        assert server.http.get("/api/catalog").json()["levels"][-3:] == ["hard", "내 봇", "Broken"]
        table = {"game": "celestia", "name": "Host", "seats": ["human", "mine.py:Keen"]}
        refused(server.http.post("/api/tables", json=table), 422, "hard, 내 봇, Broken")
        players = server.table("celestia", ["human", "내 봇", "broken"], options={"target": 25})
        assert not play(players, moves=8)["over"]
        assert "bot Broken failed: KeyError" in server.output
        assert str(server.process.pid) not in (tmp_path / "loaded").read_text(encoding="utf-8").split()
        server.flags = ()
        server.restart()
        asked, log = (tmp_path / "asked").read_bytes(), server.output
        assert play(players)["over"]
        assert ((tmp_path / "asked").read_bytes(), server.output.count("failed")) == (
            asked,
            log.count("failed"),
        )


def test_a_bot_that_cannot_be_made_stops_the_server_with_one_line(tmp_path):
    (tmp_path / "mine.py").write_text(BOTS, encoding="utf-8")
    flags = ["--no-browser", "--port", 0, "--database", "t.db", "--bot", "mine.py:Kean"]
    run = fairwind("serve", *flags, cwd=tmp_path)
    assert run.returncode == 1
    assert run.stderr == "fairwind: cannot load mine.py:Kean: there is no class Kean; it has Keen, Broken\n"
