"""Runs a job of the workbench with the command's drivers. messages.ts describes a job."""

import builtins
import functools
import io
import json
import linecache
import signal
import sys
import time
from collections.abc import Callable
from types import CodeType, FrameType
from typing import TypedDict

sys.argv = ["driver.py", "feed", "solution.py", "-", "/nowhere", "0"]
import driver
import driver_variants as variants
import gridlock_site

PYTHON_LIMIT = driver.USUAL_LIMIT
# A judge has none of Pyodide's own modules.
sys.modules.update(js=None, pyodide_js=None)


class Job(TypedDict):
    mode: str
    code: str
    function: str
    characters: bool
    site: bool
    request: str
    brief: bool


class Stop(BaseException):
    """Ends a run that has reached a limit."""


class Interrupts:
    """Handles the signal that the worker sends when a limit is reached, and all the time while it profiles."""

    def __init__(self, is_over: Callable[[], bool]) -> None:
        self.is_over = is_over
        self.weights: dict[int, float] = {}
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


@functools.lru_cache(maxsize=2)
def prepare(text: str, on_site: bool) -> tuple[CodeType, set[str], gridlock_site.Site | None]:
    code = compile(text, driver.SOURCE, "exec", dont_inherit=True)
    return code, names_in(code), gridlock_site.Site(text) if on_site else None


def execute(job: Job, start: Callable[[], None]) -> str:
    code, names, driver.site = prepare(job["code"], job["site"])
    if job["mode"] == "compile":
        return ""
    driver.FUNCTION, driver.CHARACTERS = job["function"], job["characters"]
    driver.mark = lambda _: start()
    driver.USUAL_LIMIT = gridlock_site.RECURSION_LIMIT if job["site"] else PYTHON_LIMIT
    request = job["request"].encode()
    # What the code does to a module that it names is undone after it.
    reached = [vars(module) for module in (sys, builtins, *map(sys.modules.get, names)) if module]
    shared = [(contents, dict(contents)) for contents in reached]
    driver.set_recursion_limit(driver.USUAL_LIMIT)
    try:
        if not job["function"]:
            return variants.feed(code, request)
        variants.open_streams(b"")
        return driver.call(code, request)
    finally:
        if not getattr(sys.__stdout__, "closed", True):
            sys.__stdout__.flush()
        for contents, saved in shared:
            variants.restore(contents, saved)
        driver.set_recursion_limit(PYTHON_LIMIT)


def watch(job: Job, start: Callable[[], None]) -> str:
    import gridlock_tracer

    recordings: list[str] = []
    start()
    gridlock_tracer.watch(json.loads(job["request"]), recordings.append)
    return recordings[0]


def show(error: BaseException, text: str) -> None:
    """Prints a crash's trace, from the solution's first frame on."""
    trace = error.__traceback__
    while trace and trace.tb_frame.f_code.co_filename != driver.SOURCE:
        trace = trace.tb_next
    linecache.cache[driver.SOURCE] = (len(text), None, io.StringIO(text).readlines(), driver.SOURCE)
    driver.show(type(error), error, trace)


def run(job_json: str, start: Callable[[], None], is_over: Callable[[], bool]) -> str:
    job: Job = json.loads(job_json)
    interrupts = Interrupts(is_over)
    signal.signal(signal.SIGINT, interrupts)
    ending, value, status = "failed", "", ""
    try:
        value = (watch if job["mode"] == "watch" else execute)(job, start)
        ending = "finished"
    except Stop:
        pass
    except SystemExit as stop:
        status = f"exit status {stop.code if isinstance(stop.code, int) else 1}" if stop.code else ""
    except BaseException as error:
        if isinstance(error, RecursionError) and "Stack overflow" in str(error):
            ending = "overflowed"
        if job["brief"]:
            print(type(error).__name__, file=sys.stderr)
        else:
            show(error, job["code"])
    finally:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.stderr.flush()
    return json.dumps({"ending": ending, "value": value, "exit": status, "samples": interrupts.samples()})
