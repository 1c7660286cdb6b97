while True:
    a, b, c = sorted(map(int, input().split()))
    if a == 0:
        break
    if a == b == c:
        print("Equilateral")
    elif a == b or b == c:
        print("Isosceles")
    elif a + b <= c:
        print("Invalid")
    else:
        print("Scalene")
