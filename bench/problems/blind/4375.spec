until EOF: n:1..1e4 where n % 2 != 0 and n % 5 != 0
limit 1s 128MB
