import math

n = int(input())
root = math.sqrt(5)
phi = (1 + root) / 2
print(round(phi**n / root))
