n:1..1000
m:1..1e5
m times: a:1..n b:1..n cost:0..99999
start:1..n goal:1..n
where reach(a, b, start, goal)
limit 0.5s 128MB
