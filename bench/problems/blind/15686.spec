n:2..50 m:1..13
city[n][n]:{0,1,2}
where count(city, 1) >= 1 and count(city, 1) <= 2 * n
where count(city, 2) >= m and count(city, 2) <= 13
limit 1s 512MB
