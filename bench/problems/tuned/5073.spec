until "0 0 0": a:1..1000 b:1..1000 c:1..1000
limit 1s 128MB
