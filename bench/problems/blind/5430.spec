cases:1..100
cases times:
  p:/[RD]{1,100000}/
  n:0..1e5
  array:/\[((100|[1-9][0-9]?),){0,n}(100|[1-9][0-9]?)?\]/
  where array == "[]" if n == 0 else count(array, ",") == n - 1 and array[-2] not in "[,"
where len("".join(p)) + sum(n) <= 700000
limit 1s 256MB
