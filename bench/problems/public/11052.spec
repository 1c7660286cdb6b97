n:1..1000
price[n]:1..1e4
limit 1s 256MB
