"""The package as a user installs it."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.rig.server import Server, play

ROOT = Path(__file__).parents[1]
WHERE = "import fairwind.engine.state as module; print(module.__file__)"


def output(*command, **options):
    result = subprocess.run(command, capture_output=True, encoding="utf-8", check=False, **options)
    assert result.returncode == 0, result.stderr
    return result.stdout.strip()


def test_importing_fairwind_loads_no_server_or_database_library():
    loaded = output(sys.executable, "-c", "import fairwind, sys; print(*sys.modules)").split()
    assert not {
        "fastapi",
        "starlette",
        "uvicorn",
        "pydantic",
        "sqlalchemy",
        "alembic",
        "typer",
        "rich",
    } & set(loaded)


def test_the_installed_engines_are_compiled():
    where = Path(output(sys.executable, "-c", WHERE))
    if shutil.which("cc") is None or where.is_relative_to(ROOT / "src"):
        pytest.skip("needs a C compiler, and the package installed as 'make test' does it")
    assert where.suffix in (".so", ".pyd")


def test_it_installs_from_a_git_url_with_no_compiler_and_no_node(tmp_path):
    uv = shutil.which("uv", path=str(Path(sys.executable).parent))
    if uv is None or shutil.which("git") is None or not (ROOT / ".git").exists():
        pytest.skip("needs git, a git checkout, and 'pip install uv'")
    tools = tmp_path / "tools"
    tools.mkdir()
    for tool in ("git", "sh", "uname", "sed", "basename"):
        (tools / tool).symlink_to(shutil.which(tool))
    output(uv, "venv", "--python", sys.executable, tmp_path / "venv")
    python = tmp_path / "venv" / "bin" / "python"
    bare = {**os.environ, "PATH": str(tools), "CC": "no-such-compiler"}
    output(uv, "pip", "install", "--python", python, f"git+{ROOT.as_uri()}", env=bare, cwd=tmp_path)

    assert output(python, "-c", WHERE, cwd=tmp_path).endswith(".py")
    with Server(tmp_path, python=python) as server:
        script = re.search(r'src="(/assets/[^"]+)"', server.http.get("/").text)[1]
        assert server.http.get(script).headers["content-type"] == "text/javascript"
        assert play(server.table("manila", ["human", "normal", "easy"]))["over"]
