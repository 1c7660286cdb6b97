cases:1..10
cases times:
  m:1..50 n:1..50 k:1..m*n
  spots = k times: x:0..m-1 y:0..n-1
  where distinct(spots)
limit 1s 512MB
