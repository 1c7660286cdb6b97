n = int(input())
cranes = sorted(map(int, input().split()), reverse=True)
m = int(input())
boxes = list(map(int, input().split()))
if max(boxes) > cranes[0]:
    print(-1)
else:
    work = [0] * n
    for box in boxes:
        pick = 0
        for i in range(n):
            if cranes[i] >= box and work[i] < work[pick]:
                pick = i
        work[pick] += 1
    print(max(work))
