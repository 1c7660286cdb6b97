n:0..1e5 k:0..1e5
limit 2s 512MB
