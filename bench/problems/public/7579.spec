n:1..100 needed:1..1e7
memory[n]:1..1e7
cost[n]:0..100
where sum(memory) >= needed
limit 1s 128MB
