kinds:2..26
word:/[a-z]{1,100000}/
limit 1s 512MB
