import sys

input = sys.stdin.readline
entered = set()
left = set()
for _ in range(int(input())):
    name, kind = input().split()
    if kind == "enter":
        entered.add(name)
    else:
        left.add(name)
for name in sorted(entered - left, reverse=True):
    print(name)
