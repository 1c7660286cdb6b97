n:1..1e5
n times: x:-1e4..1e4
limit 0.1s 128MB
