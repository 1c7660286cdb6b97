import sys

input = sys.stdin.readline
stack = []
out = []
for _ in range(int(input())):
    line = input()
    if line[0] == "1":
        stack.append(line[2])
    elif line[0] == "2":
        out.append(stack.pop() if stack else "-1")
    elif line[0] == "3":
        out.append(str(len(stack)))
    elif line[0] == "4":
        out.append("0" if stack else "1")
    else:
        out.append(stack[-1] if stack else "-1")
print("\n".join(out))
