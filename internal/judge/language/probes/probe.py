import atexit as gridlock_atexit
import sys as gridlock_sys

gridlock_seen = set()
gridlock_last = 0


def gridlock_tell(point: int, detail: object = "") -> None:
    if point not in gridlock_seen:
        gridlock_seen.add(point)
        gridlock_sys.__stderr__.write("\n<@%d %d %s>\n" % (point, gridlock_last, detail))
        gridlock_sys.__stderr__.flush()


def gridlock_at(point: int) -> None:
    global gridlock_last
    gridlock_last = point
    if point not in gridlock_seen:
        gridlock_tell(point)


def gridlock_caught(point: int) -> None:
    gridlock_tell(point, gridlock_sys.exc_info()[0].__name__)


def gridlock_index(point: int, items: object, index: object) -> object:
    if type(index) is int and isinstance(items, (list, tuple, str)) and not 0 <= index < len(items):
        gridlock_tell(point, "%d %d" % (index, len(items)))
    return index


@gridlock_atexit.register
def gridlock_unread() -> None:
    if not gridlock_sys.stdin.closed and gridlock_sys.stdin.read().strip():
        gridlock_tell(0)


