n:1..5e5
cards[n]:-1e7..1e7
m:1..5e5
asked[m]:-1e7..1e7
limit 1s 256MB
