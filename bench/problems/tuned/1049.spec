n:1..100 m:1..50
m times: pack:0..1000 single:0..1000
limit 2s 128MB
