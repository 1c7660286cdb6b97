word:/[A-Za-z]{1,1000000}/
limit 2s 128MB
