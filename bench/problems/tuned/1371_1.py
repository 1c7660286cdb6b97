counts = [0] * 26
while True:
    try:
        line = input().strip()
    except EOFError:
        break
    if not line:
        break
    for ch in line:
        if ch != " ":
            counts[ord(ch) - 97] += 1
most = max(counts)
for i in range(26):
    if counts[i] == most:
        print(chr(i + 97), end="")
print()
