n:1..100
picture[n][n]:{R,G,B} joined
limit 1s 128MB
