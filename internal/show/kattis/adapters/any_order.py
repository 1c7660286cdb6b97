"""Exits with 42 if the output has the answer's lines in any order, and otherwise with 43."""

from __future__ import annotations

import re
import sys

TOLERANCE: float = 0  # absolute or relative


def number(word: bytes) -> float | None:
    return float(word) if re.fullmatch(rb"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?", word) else None


def in_order(text: bytes) -> list[list[bytes]]:
    """Numbers go by their values, so that two which are close get the same place."""
    lines = [line.split() for line in text.split(b"\n") if line.split()]
    return sorted(lines, key=lambda words: [(number(word) or 0, word) for word in words])


def same_word(got: bytes, want: bytes) -> bool:
    if got == want or not TOLERANCE:
        return got == want
    x, y = number(got), number(want)
    return x is not None and y is not None and abs(x - y) <= TOLERANCE * max(1, abs(y))


def same_line(got: list[bytes], want: list[bytes]) -> bool:
    return len(got) == len(want) and all(map(same_word, got, want))


with open(sys.argv[2], "rb") as file:
    answer = in_order(file.read())
output = in_order(sys.stdin.buffer.read())
sys.exit(42 if len(output) == len(answer) and all(map(same_line, output, answer)) else 43)
