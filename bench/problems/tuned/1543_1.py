text = input()
word = input()
count = 0
matched = 0
for ch in text:
    if ch == word[matched]:
        matched += 1
    elif ch == word[0]:
        matched = 1
    else:
        matched = 0
    if matched == len(word):
        count += 1
        matched = 0
print(count)
