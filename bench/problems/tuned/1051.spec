n:1..50 m:1..50
digits[n][m]:0..9 joined
limit 2s 128MB
