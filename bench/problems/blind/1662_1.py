stack = [""]
for ch in input():
    if ch == "(":
        stack.append("")
    elif ch == ")":
        inner = stack.pop()
        outer = stack.pop()
        stack.append(outer[:-1] + inner * int(outer[-1]))
    else:
        stack[-1] += ch
print(len(stack[0]))
