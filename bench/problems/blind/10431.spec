cases:1..1000
cases times: number:1..cases sorted distinct heights[20]:1..2000 distinct
limit 1s 256MB
