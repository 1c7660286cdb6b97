n:2..100 m:n-1..n*(n-1)/2
m times: a:1..n b:1..n
where simple(a, b) and connected(n, a, b)
limit 1s 512MB
