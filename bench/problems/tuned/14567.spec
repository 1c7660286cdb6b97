n:1..1000 m:0..5e5
m times: a:1..n b:1..n where a < b
limit 5s 256MB
