"""Start what GRIDLAB_PROBE asks for, and then leave Python to run the program as it always does."""

import os
import sys

FOLDER = os.path.dirname(os.path.abspath(__file__))
MODULES = {"ahead": "gridlab_ahead", "fork": "gridlab_fork", "trace": "gridlab_trace"}


def leave_search_path() -> None:
    sys.path[:] = [folder for folder in sys.path if folder != FOLDER]
    others = os.environ.pop("PYTHONPATH").partition(os.pathsep)[2]
    if others:
        os.environ["PYTHONPATH"] = others


def run_hidden_namesake() -> None:
    this_module = sys.modules.pop(__name__)
    try:
        __import__(__name__)
    except ImportError:
        sys.modules[__name__] = this_module


def start() -> None:
    order = os.environ.pop("GRIDLAB_PROBE").split()
    names = os.environ.pop("GRIDLAB_FILES").split("\n")
    module = __import__(MODULES.get(order[0], "gridlab_probe"))
    leave_search_path()
    run_hidden_namesake()
    module.start(order, {os.path.join(os.path.dirname(FOLDER), name): name for name in names})


start()
