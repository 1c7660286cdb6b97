from collections import Counter

def main():
    size = int(input())
    counter = Counter()
    for y in range(size):
        for x, button in enumerate(input().split()):
            step = int(button[:-1])
            ny = y + step * ((button[-1] == "D") - (button[-1] == "U"))
            nx = x + step * ((button[-1] == "R") - (button[-1] == "L"))
            counter[ny, nx] += 1

    # 진입차수 0 = 시작점
    starts = [(y, x) for y in range(size) for x in range(size) if counter[y, x] == 0]
    if len(starts) == 0:
        print("THIEF LOVE IT!")
    elif len(starts) == 1:
        print(f"{starts[0][0] + 1} {starts[0][1] + 1}")
    else:
        print("TOO SAFE")

if __name__ == "__main__":
    main()
