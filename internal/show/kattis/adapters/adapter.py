"""Runs a program that exits as testlib's do, and exits as the package format asks: with 42 for right, and 43 for wrong."""

import os
import subprocess
import sys
import tempfile

SOURCE = "".join(PROGRAM_LINES)
is_checker: bool = IS_CHECKER == 1

with tempfile.TemporaryDirectory() as folder:
    program, given = os.path.join(folder, "program.py"), os.path.join(folder, "given")
    with open(program, "wb") as file:
        file.write(SOURCE.encode())
    with open(given, "wb") as file:
        file.write(sys.stdin.buffer.read())
    # INPUT ANSWER FEEDBACK become INPUT OUTPUT ANSWER.
    arguments = [sys.argv[1], given, sys.argv[2]] if is_checker else []
    with open(given, "rb") as stdin:
        code = subprocess.call([sys.executable, "-X", "utf8", program, *arguments], stdin=stdin)
if code == 0:
    sys.exit(42)
sys.exit(43 if not is_checker or code in (1, 2) else 3)
