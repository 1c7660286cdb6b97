cases:1..10
cases times:
  n:2..1e4
  n-1 times: a:1..n b:1..n
  where tree(n, a, b) and distinct(b)
  u:1..n v:1..n
limit 1s 128MB
