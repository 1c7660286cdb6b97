text = input()
word = input()
count = 0
while word in text:
    text = text.replace(word, "", 1)
    count += 1
print(count)
