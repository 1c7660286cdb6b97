n:1..200
m:1..1000
roads[n][n]:{0,1} symmetric diagonal=0
plan[m]:1..n
limit 2s 128MB
