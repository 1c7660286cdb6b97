n:1..80 k:1..n x:1..200
n times: power:0..x speed:x-power..x-power
limit 1s 1024MB
