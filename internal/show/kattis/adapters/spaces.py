"""Exits with 42 if the output is the answer, with its spaces, and otherwise with 43.

Either spaces and line ends stand for each other, or one space may end a line.
"""

import sys


def same(got: bytes, want: bytes) -> bool:
    return any(got.replace(old, new) == want.replace(old, new) for old, new in [(b"\n", b" "), (b" \n", b"\n")])


with open(sys.argv[2], "rb") as file:
    answer = file.read().replace(b"\r\n", b"\n").rstrip()
output = sys.stdin.buffer.read().replace(b"\r\n", b"\n").rstrip()
trimmed = b"\n".join(line.rstrip() for line in answer.split(b"\n"))
sys.exit(42 if same(output, answer) or same(output, trimmed) else 43)
