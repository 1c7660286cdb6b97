n:5..2000 m:1..2000
m times: a:0..n-1 b:0..n-1
where simple(a, b)
limit 2s 512MB
