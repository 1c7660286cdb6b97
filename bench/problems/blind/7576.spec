m:2..1000 n:2..1000
box[n][m]:{-1,0,1}
where count(box, -1) < n * m
limit 1s 256MB
