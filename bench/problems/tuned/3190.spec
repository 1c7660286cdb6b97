n:2..100
k:0..100
apples = k times: r:1..n c:1..n where r + c > 2
where distinct(apples)
turns:1..100
turns times: x:1..1e4 sorted distinct side:{L,D}
limit 1s 128MB
