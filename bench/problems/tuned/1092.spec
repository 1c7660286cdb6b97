n:1..50
cranes[n]:1..1e6
m:1..1e4
boxes[m]:1..1e6
limit 2s 128MB
