"""Exits with 42 for the inputs that gridlock validated as it wrote this package, and with 43 for any other."""

import hashlib
import sys

SHA256: str = """
DIGESTS"""

if hashlib.sha256(sys.stdin.buffer.read()).hexdigest() in SHA256.split():
    sys.exit(42)
print("only the inputs that the package was written with are known to be valid", file=sys.stderr)
sys.exit(43)
