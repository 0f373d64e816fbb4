"""Install a wheel in a clean environment outside the checkout, and run its main commands.

Usage: python3 scripts/check_wheel.py WHEEL
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import venv
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

EXAMPLES = Path(__file__).resolve().parent.parent / "examples"


def check(wheel: Path, folder: Path) -> None:
    venv.create(folder / "env", with_pip=True)
    programs = folder / "env" / ("Scripts" if sys.platform == "win32" else "bin")
    subprocess.run([programs / "python", "-m", "pip", "install", "--no-index", wheel], check=True)
    shutil.copytree(EXAMPLES, folder / "examples")

    for start in [str(programs / "gridlab")], [str(programs / "python"), "-m", "gridlab"]:
        check_program(start, folder)
    check_editor(programs / "gridlab", folder)
    print(f"{wheel.name} works")


def check_program(start: list[str], folder: Path) -> None:
    def gridlab(*arguments: str, given: str = "") -> tuple[int, str]:
        command = [*start, *arguments]
        run = subprocess.run(command, input=given.encode(), stdout=subprocess.PIPE, cwd=folder)
        return run.returncode, run.stdout.decode()

    def verdict(*arguments: str) -> tuple[int, str]:
        code, report = gridlab("judge", *arguments, "--json")
        return code, json.loads(report)["verdict"]

    for found, expected in [
        (gridlab("solve", "유성", given="3 3\nX..\n...\n###\n"), (0, "...\nX..\n###\n")),
        (verdict("cookie", "examples/my_cookie.py"), (1, "WA")),
        (verdict("examples/puddles", "--examples", "examples/puddles/correct.py"), (0, "AC")),
    ]:
        if found != expected:
            sys.exit(f"{start}: expected {expected!r}, found {found!r}")


def check_editor(program: Path, folder: Path) -> None:
    command = [str(program), "serve", "--no-open", "--companion-port", "0"]
    environment = {**os.environ, "GRIDLAB_HOME": str(folder / "home")}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as server:
        try:
            assert server.stdout is not None
            address = server.stdout.readline().strip().replace("/?", "/codemirror.js?")
            bundle = build_opener(ProxyHandler({})).open(address).read()
        finally:
            server.terminate()
    if not bundle:
        sys.exit("the wheel has no editor; run `npm ci` and `npm run build` in web first")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        check(Path(sys.argv[1]).resolve(), Path(temporary))
