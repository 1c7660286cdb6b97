from collections import Counter

counts = Counter(input())
half = ""
middle = ""
for letter, count in counts.items():
    if count % 2 == 1:
        middle += letter
    half += letter * (count // 2)
if len(middle) > 1:
    print("I'm Sorry Hansoo")
else:
    print(half + middle + half[::-1])
