"""Install a wheel in a clean environment outside the checkout, and run `solve` and `judge` from it.

Usage: python3 scripts/check_wheel.py WHEEL
"""

import json
import shutil
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

EXAMPLES = Path(__file__).resolve().parent.parent / "examples"


def check(wheel: Path, folder: Path) -> None:
    venv.create(folder / "env", with_pip=True)
    programs = folder / "env" / ("Scripts" if sys.platform == "win32" else "bin")
    subprocess.run([programs / "python", "-m", "pip", "install", "--no-index", wheel], check=True)
    shutil.copytree(EXAMPLES, folder / "examples")

    def gridlab(*arguments: str, given: str = "") -> str:
        command = [str(programs / "gridlab"), *arguments]
        run = subprocess.run(command, input=given.encode(), stdout=subprocess.PIPE, cwd=folder)
        return run.stdout.decode()

    def verdict(problem: str, source: str) -> str:
        return str(json.loads(gridlab("judge", problem, source, "--json"))["verdict"])

    for found, expected in [
        (gridlab("solve", "meteor", given="3 3\nX..\n...\n###\n"), "...\nX..\n###\n"),
        (verdict("cookie", "examples/my_cookie.py"), "WA"),
        (verdict("examples/puddles", "examples/puddles/correct.py"), "AC"),
    ]:
        if found != expected:
            sys.exit(f"expected {expected!r}, found {found!r}")
    print(f"{wheel.name} works")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        check(Path(sys.argv[1]).resolve(), Path(temporary))
