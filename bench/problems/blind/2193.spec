n:1..90
limit 2s 128MB
