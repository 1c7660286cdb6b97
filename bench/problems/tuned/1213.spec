name:/[A-Z]{1,50}/
limit 2s 128MB
