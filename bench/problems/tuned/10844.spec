n:1..100
limit 1s 256MB
