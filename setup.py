"""Names the modules that mypyc compiles. `build_backend` decides whether it does."""

import os
from pathlib import Path

from setuptools import Extension, setup

COMPILED = ("engine/history.py", "engine/luck.py", "engine/state.py", "engine/view.py", "games/*/*.py")
# Words, scripts, weights and type declarations gain nothing from it.
INTERPRETED = {
    "__init__.py",
    "advice.py",
    "coach.py",
    "lesson.py",
    "messages.py",
    "narration.py",
    "weights.py",
}


def extensions() -> list[Extension]:
    if not os.environ.get("FAIRWIND_COMPILE"):
        return []
    from mypyc.build import mypycify

    paths = [path for pattern in COMPILED for path in Path("src/fairwind").glob(pattern)]
    modules = sorted(str(path) for path in paths if path.name not in INTERPRETED)
    # The build has none of the libraries that the uncompiled modules use.
    flags = ["--config-file=", "--follow-imports=silent", "--ignore-missing-imports"]
    return mypycify([*flags, *modules], group_name="fairwind_engines", debug_level="0")


setup(ext_modules=extensions())
