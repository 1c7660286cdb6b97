n:3..50 m:3..50
r:1..n-2 c:1..m-2 d:0..3
room[n][m]:{0,1} border=1
where room[r][c] == 0
limit 2s 512MB
