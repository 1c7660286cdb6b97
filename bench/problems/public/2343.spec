n:1..1e5 discs:1..n
minutes[n]:1..1e4
limit 2s 128MB
