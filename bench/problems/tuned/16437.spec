n:2..123456
n-1 times: kind:{W,S} animals:1..1e9 next:1..n
where tree(n, list(range(2, n + 1)), next)
limit 1s 256MB
