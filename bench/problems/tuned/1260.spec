n:2..1000 m:1..1e4 start:1..n
m times: a:1..n b:1..n where a != b
limit 2s 128MB
