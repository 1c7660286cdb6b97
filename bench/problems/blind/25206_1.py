import re

points = {"A+": 4.5, "A0": 4.0, "B+": 3.5, "B0": 3.0, "C+": 2.5, "C0": 2.0, "D+": 1.5, "D0": 1.0, "F": 0.0}
total = 0
credits = 0
for _ in range(20):
    line = input()
    grade = line.split()[-1]
    if grade == "P":
        continue
    credit = int(re.search(r"([1-4]).0", line).group(1))
    total += credit * points[grade]
    credits += credit
print("%.6f" % (total / credits))
