import sys

for line in sys.stdin:
    n = int(line)
    rest = 1
    digits = 1
    while rest != 0:
        rest = (rest * 10 + 1) % n
        digits += 1
    print(digits)
