n:1..100 k:1..1e4
n times: coin:1..1e5
limit 1s 128MB
