n:2..2^20-1 ducks:1..2e5
ducks times: plot:2..n
limit 2s 1024MB
