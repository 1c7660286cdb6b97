n:1..3e5 k:1..3e5
n times: weight:1..1e6 price:1..1e6
k times: bag:1..1e8
limit 1s 256MB
