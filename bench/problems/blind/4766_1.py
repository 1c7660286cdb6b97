previous = None
while True:
    now = float(input())
    if now == 999:
        break
    if previous:
        print("%.2f" % (now - previous))
    previous = now
