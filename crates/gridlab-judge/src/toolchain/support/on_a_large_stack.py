"""Run a program on Windows with the depth of recursion that it has on Linux.

Usage: python THIS_FILE STACK_MIB PROGRAM [ARGUMENT ...]

The main thread's stack is fixed in python.exe, so the program gets a thread of its own.
"""

import builtins
import sys
import threading
import types

# Python on Windows refuses any stack of 256 MiB or more.
MAX_STACK_BYTES = 255 << 20
# Those of `threading` and of `run`, which would count towards the limit on recursion.
OUR_FRAMES = 4

set_stack_size = threading.stack_size
this_module = sys.modules["__main__"]
ending = SystemExit(0)


def set_allowed_stack_size(size: int = 0) -> int:
    return set_stack_size(min(size, MAX_STACK_BYTES))


def run(path: str) -> None:
    global ending
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    vars(module).update(__file__=path, __builtins__=builtins)
    try:
        with open(path, "rb") as source:
            code = compile(source.read(), path, "exec")
        exec(code, vars(module))
    except SystemExit as request:
        ending = request
    except BaseException as error:
        ending = SystemExit(1)
        frames = error.__traceback__ and error.__traceback__.tb_next
        sys.excepthook(type(error), error.with_traceback(frames), frames)


vars(threading)["stack_size"] = set_allowed_stack_size
set_allowed_stack_size(int(sys.argv[1]) << 20)
sys.setrecursionlimit(sys.getrecursionlimit() + OUR_FRAMES)
del sys.argv[:2]
thread = threading.Thread(target=run, args=[sys.argv[0]])
thread.start()
thread.join()
raise ending
