"""What LeetCode gives a Python solution before its first line.

The names go among the module's builtins, so no line moves, and the file's own names come first.
"""

import builtins
import sys
from types import ModuleType

RECURSION_LIMIT = 550_000
# Where two have a name the later wins, and a builtin such as pow wins over all.
MODULES = "typing string re datetime collections heapq bisect copy math random statistics itertools functools operator io sys json".split()


def library_names() -> dict:
    modules = {name: __import__(name) for name in MODULES}
    names = {}
    for module in modules.values():
        public = getattr(module, "__all__", None) or [name for name in vars(module) if not name.startswith("_")]
        names.update({name: vars(module)[name] for name in public if name in vars(module)})
    return {**names, **modules}


class Listed(list):
    """What map gives in Python 2, which still serves code for Python 3 that calls next."""

    def __next__(self) -> object:
        if not self:
            raise StopIteration
        return self.pop(0)


def python2_names() -> dict:
    """LeetCode still takes Python 2."""
    sys.maxint = sys.maxsize
    names = {lazy.__name__: lambda *args, lazy=lazy, **named: Listed(lazy(*args, **named)) for lazy in (map, filter, zip)}
    return {**names, "xrange": range}


class Site:
    def __init__(self, source: str) -> None:
        self.names = library_names()
        is_old = any(sign in source for sign in ("xrange", "maxint", "(object)", ":rtype")) and ") ->" not in source
        self.overrides = python2_names() if is_old else {}
        self.classes = []

    def furnish(self, module: ModuleType) -> None:
        self.classes = []
        module.__builtins__ = {**self.names, **vars(builtins), **self.overrides, "__build_class__": self.build_class}

    def build_class(self, *args: object, **named: object) -> type:
        """Remembers each class, as a later one may take its name."""
        self.classes.append(builtins.__build_class__(*args, **named))
        return self.classes[-1]

    def entry(self, names: dict, function: str) -> object:
        """Returns the method of the last Solution that has it, or else of the last class, or else the function."""
        owners = [owner for owner in self.classes if hasattr(owner, function)]
        usual = [owner for owner in owners if owner.__name__ == "Solution"]
        return getattr((usual or owners)[-1](), function) if owners else names[function]
