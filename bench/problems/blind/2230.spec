n:1..1e5 m:0..2e9
n times: a:-1e9..1e9
where max(a) - min(a) >= m
limit 2s 128MB
