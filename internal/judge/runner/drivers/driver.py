"""Runs a Python solution: driver.py MODE SOURCE HOME. See runner.go for the modes."""

import builtins
import faulthandler
import io
import os
import sys

Grid = list  # of lists of ints; plain, so that old Pythons can read this file

MODE, SOURCE, HOME = sys.argv[1:]
OUT, ERR = os.dup(1), os.dup(2)
MAX_FRAMES = 2000
CELLS = bytes.maketrans(b"01", b"\0\1")


def mark(text: str, stream: int = OUT) -> None:
    os.write(stream, b"\0gridlock " + text.encode("utf-8", "replace") + b"\n")


def load(code: object, name: str) -> dict:
    """Runs the file in a module of its own, so that no global outlives a case."""
    module = sys.modules[name] = type(sys)(name)
    module.__file__ = SOURCE
    exec(code, vars(module))
    return vars(module)


def spell(value: object) -> str:
    if type(value).__module__ == "numpy" and getattr(value, "ndim", 1) == 0:
        value = value.item()
    return str(value).lower() if isinstance(value, bool) else repr(value)[:200].replace("\n", " ")


def parse(text: bytes) -> Grid:
    return [list(row.translate(CELLS)) for row in text.split(b"/")]


def call(code: object, request: bytes) -> str:
    sys.stdin = io.StringIO()
    names = load(code, "solution")
    solution = names["solution"] if "solution" in names else names["Solution"]().solution
    grids = [parse(text) for text in request.split()]
    mark("start")
    return spell(solution(*grids))


def feed(code: object, request: bytes) -> str:
    sys.stdin = io.TextIOWrapper(io.BytesIO(request[:-1].replace(b"/", b"\n")))
    mark("start")
    try:
        load(code, "__main__")
    except SystemExit as stop:
        if stop.code:
            raise
    return ""


def show(kind: type, error: BaseException, trace: object) -> None:
    import traceback

    while trace and trace.tb_frame.f_code.co_filename == __file__:
        trace = trace.tb_next
    # Formatting a million frames would turn the crash into a time-out.
    ahead, depth = trace, 0
    while ahead:
        ahead, depth = ahead.tb_next, depth + 1
        if depth > MAX_FRAMES:
            trace = trace.tb_next
    traceback.print_exception(kind, error, trace)


def open_anywhere(file: object, *args: object, **named: object) -> object:
    """Windows has no /dev/stdin."""
    return io.open(0 if file == "/dev/stdin" else file, *args, **named)


def main() -> None:
    sys.excepthook, sys.argv, builtins.open = show, [SOURCE], open_anywhere
    faulthandler.enable()  # recursion through C code overflows the real stack
    sys.path[:] = sys.path[1:] + [HOME]
    with open(SOURCE, "rb") as file:
        code = compile(file.read(), SOURCE, "exec")
    # The driver's own frames must not count against the solution.
    depth = sys.getrecursionlimit() + 4
    sys.setrecursionlimit(depth)
    if MODE == "once":
        load(code, "__main__")
    elif MODE != "check":
        for request in sys.stdin.buffer:
            sys.setrecursionlimit(depth)
            try:
                reply = "done " + (call if MODE == "call" else feed)(code, request)
            except BaseException:
                show(*sys.exc_info())
                reply = "fail"
            sys.__stdout__.flush()
            sys.__stderr__.flush()
            mark(reply)
            if reply == "fail":
                mark(reply, ERR)


DRIVER = sys.modules[__name__]  # stays alive when the solution becomes __main__
main()
