until "0 0":
  n:1..1e6 m:1..1e6
  n times: a:1..1e9 sorted distinct
  m times: b:1..1e9 sorted distinct
limit 1s 256MB
