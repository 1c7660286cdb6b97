n:1..100
m:0..n*(n-1)/2
m times: a:1..n b:1..n
where simple(a, b)
limit 1s 128MB
