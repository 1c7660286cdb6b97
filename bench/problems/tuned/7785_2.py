import sys

input = sys.stdin.readline
inside = {}
for _ in range(int(input())):
    name, kind = input().split()
    inside[name] = kind == "enter"
names = [name for name in inside if inside[name]]
names.sort(key=str.lower, reverse=True)
print("\n".join(names))
