"""Runs a job of the workbench with the command's drivers. messages.ts describes a job."""

import builtins
import functools
import io
import json
import linecache
import random
import signal
import sys
import time
from collections.abc import Callable
from types import CodeType, FrameType
from typing import NamedTuple

sys.argv = ["driver.py", "feed", "solution.py", "-", "/nowhere", "0"]
import driver
import driver_variants as variants
import gridlock_site

PYTHON_LIMIT = driver.USUAL_LIMIT
# A judge has none of Pyodide's own modules.
sys.modules.update(js=None, pyodide_js=None)
# Solutions take this for infinity, and a judge has 64 bits. limits.go knows the errors of a library that gets it.
sys.maxsize = 2**63 - 1


class Job(NamedTuple):
    mode: str
    code: str
    function: str
    site: str
    request: str
    brief: bool
    args: str  # a line for each


class Stop(BaseException):
    """Ends a run that has reached a limit."""


class Interrupts:
    """Handles the signal that the worker sends when a limit is reached, and all the time while it profiles."""

    def __init__(self, is_over: Callable[[], bool]) -> None:
        self.is_over = is_over
        self.weights: dict[int, float] = {}
        self.last = 0.0

    def reset(self) -> None:
        self.weights.clear()
        self.last = time.perf_counter()

    def __call__(self, _: int, frame: FrameType | None) -> None:
        while frame and frame.f_code.co_filename not in (driver.SOURCE, "<solution>"):
            frame = frame.f_back
        last, self.last = self.last, time.perf_counter()
        if not frame:
            return  # our own code is running, and must finish
        line = frame.f_lineno or 0
        self.weights[line] = self.weights.get(line, 0) + self.last - last
        if self.is_over():
            raise Stop

    def samples(self) -> str:
        return "".join(f"{line} {weight:f}\n" for line, weight in self.weights.items())


def work() -> None:
    """A fixed piece of the kind of work that solutions do, to measure the browser's speed by."""
    table = [[0] * 300 for _ in range(300)]
    for r in range(1, 300):
        for c in range(1, 300):
            table[r][c] = min(table[r - 1][c], table[r][c - 1], table[r - 1][c - 1]) + 1


def names_in(code: CodeType) -> set[str]:
    inner = [names_in(constant) for constant in code.co_consts if isinstance(constant, CodeType)]
    return set(code.co_names).union(*inner)


class Prepared(NamedTuple):
    """What all the runs of one text have in common."""

    code: CodeType
    site: gridlock_site.Site | None
    # The names of each module that the code can reach, with a copy from before it ran.
    modules: list[tuple[dict[str, object], dict[str, object]]]


@functools.lru_cache(maxsize=2)
def prepare(text: str, version: str) -> Prepared:
    driver.site = site = gridlock_site.Site(version) if version else None
    code = driver.compiled(text)
    reached = {sys, builtins, *map(sys.modules.get, names_in(code))}
    modules = [(vars(module), dict(vars(module))) for module in reached if module]
    return Prepared(code, site, modules)


def execute(job: Job) -> str:
    code, driver.site, modules = prepare(job.code, job.site)
    if job.mode == "compile":
        return ""
    driver.FUNCTION = job.function
    driver.USUAL_LIMIT = gridlock_site.RECURSION_LIMIT if job.site else PYTHON_LIMIT
    request = job.request.encode()
    sys.argv = ["solution.py", *job.args.splitlines()]
    driver.set_recursion_limit(driver.USUAL_LIMIT)
    try:
        if not job.function:
            return variants.feed(code, request)
        variants.open_streams(b"")
        return driver.call(code, request)
    finally:
        driver.flush(sys.__stdout__)
        for names, saved in modules:
            variants.restore(names, saved)
        driver.set_recursion_limit(PYTHON_LIMIT)


def watch(job: Job) -> str:
    import gridlock_tracer

    recordings: list[str] = []
    driver.mark("start")
    gridlock_tracer.watch(json.loads(job.request), recordings.append)
    return recordings[0]


def show(error: BaseException, text: str) -> None:
    """Prints a crash's trace, from the solution's first frame on."""
    trace = error.__traceback__
    while trace and trace.tb_frame.f_code.co_filename != driver.SOURCE:
        trace = trace.tb_next
    linecache.cache[driver.SOURCE] = (len(text), None, io.StringIO(text).readlines(), driver.SOURCE)
    driver.show(type(error), error, trace)


def run(job: Job, interrupts: Interrupts) -> str:
    """Returns the ending, the exit status, the samples and the value, with a NUL between them."""
    interrupts.reset()
    ending, value, status = "failed", "", ""
    try:
        value = watch(job) if job.mode == "watch" else execute(job)
        ending = "finished"
    except Stop:
        pass
    except SystemExit as stop:
        status = f"exit status {stop.code if isinstance(stop.code, int) else 1}" if stop.code else ""
    except BaseException as error:
        if isinstance(error, RecursionError) and "Stack overflow" in str(error):
            ending = "overflowed"
        if job.brief:
            print(type(error).__name__, file=sys.stderr)
        else:
            show(error, job.code)
    sys.stderr.flush()
    return "\0".join((ending, status, interrupts.samples(), value))


def connect(start: Callable[[], None], is_over: Callable[[], bool]) -> Callable[..., str]:
    """Takes the worker's clock, and returns the function that runs a job, given field by field."""
    driver.mark = lambda _: start()
    interrupts = Interrupts(is_over)
    signal.signal(signal.SIGINT, interrupts)
    variants.open_streams(b"")  # so that the same files are open before the first job as after it
    return lambda *fields: run(Job(*fields), interrupts)


def reseed() -> None:
    """A new process has random numbers of its own, and so must a copy of an interpreter."""
    random.seed()
