n = int(input())
m = int(input())
infected = {1}
for _ in range(m):
    a, b = map(int, input().split())
    if a in infected or b in infected:
        infected.add(a)
        infected.add(b)
print(len(infected) - 1)
