"""The fork server, whose other side is in fork_server.rs.

It runs while Python starts up. Each fork returns from here, so Python itself goes on to run the
program, with the tracebacks, the depth of recursion and the exit code of a new process.
"""

from __future__ import annotations

import _socket
import atexit
import gc
import os
import resource
import sys

REPLY_BYTES = 80
SIGKILL = 9
# Importing one of these changes nothing that a program could see. `random` seeds each fork anew.
SHAREABLE = """array bisect cmath collections copy dataclasses datetime decimal enum fractions
    functools heapq itertools json math operator queue random re statistics string threading
    typing""".split()


def start(_order: list[str], files: dict[str, str]) -> None:
    try:
        channel = _socket.socket(fileno=os.dup(2))
        import_ahead(files)
        # Or else each fork would look whether the program is an archive.
        sys.path_importer_cache[sys.argv[0]] = None
        if hasattr(gc, "freeze"):
            gc.freeze()
            atexit.register(finish)
        serve(channel)
    except BaseException:
        os._exit(1)


def import_ahead(files: dict[str, str]) -> None:
    words: set[bytes] = set()
    for path in filter(os.path.isfile, files):
        with open(path, "rb") as source:
            imports = b" ".join(line for line in source if b"import" in line)
        words.update(imports.translate(bytes.maketrans(b",;.:", b"    ")).split())
    for name in SHAREABLE:
        if name.encode() in words:
            __import__(name)


def serve(channel: _socket.socket) -> None:
    """Return only in a fork."""

    def reply(*values: object) -> None:
        channel.sendall(str(list(values)).lower().encode().ljust(REPLY_BYTES))

    # A fork has none of the interpreter's own code in memory until it runs that.
    _, _, idle = os.wait4(os.fork() or os._exit(0), 0)
    own = resource.getrusage(resource.RUSAGE_SELF)
    reply(microseconds(own), max(own.ru_maxrss - idle.ru_maxrss, 0))
    while True:
        order, [(_, _, numbers)], _, _ = channel.recvmsg(1 << 16, _socket.CMSG_SPACE(12))
        streams = memoryview(numbers).cast("i").tolist()
        fork = os.fork()
        if fork == 0:
            channel.close()
            return enter(order, streams)
        for stream in streams:
            os.close(stream)
        reply(fork)
        _, status, used = os.wait4(fork, 0)
        reply(status, microseconds(used), used.ru_maxrss, has_left_children(fork))


def microseconds(used: resource.struct_rusage) -> int:
    return int((used.ru_utime + used.ru_stime) * 1e6)


def has_left_children(fork: int) -> bool:
    try:
        os.killpg(fork, SIGKILL)
    except OSError:
        pass
    try:
        os.waitpid(-1, os.WNOHANG)
    except ChildProcessError:
        return False
    return True


def enter(order: bytes, streams: list[int]) -> None:
    os.setpgid(0, 0)
    for number, stream in enumerate(streams):
        os.dup2(stream, number)
        os.close(stream)
    folder, *sys.argv[1:], _ = os.fsdecode(order).split("\0")
    os.chdir(folder)
    os.environ["TMPDIR"] = folder


def finish() -> None:
    """Skip tearing Python down, which takes twice as long as a small case, if it would do nothing.

    This is the last function to be called at exit.
    """
    if has_nothing_left_to_do():
        os._exit(0)
    # The program's globals are frozen too, and a file among them is flushed only if they are freed.
    gc.unfreeze()


def has_nothing_left_to_do() -> bool:
    # Python removes __file__ unless the program asked for an exit code, and sets last_value if it
    # raised.
    names = vars(sys.modules["__main__"])
    has_returned = "__name__" in names and "__file__" not in names
    if not has_returned or hasattr(sys, "last_value") or "ctypes" in sys.modules:
        return False
    # These are all that the program made. A file or a generator has work to do when it goes.
    if any(hasattr(kind, "__del__") for kind in set(map(type, gc.get_objects()))):
        return False
    try:
        sys.stdout.flush()
        sys.stderr.flush()
    except Exception:
        return False
    return (sys.stdout, sys.stderr) == (sys.__stdout__, sys.__stderr__)
