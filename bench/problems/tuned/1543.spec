text:/[a-z ]{1,2500}/
word:/[a-z ]{1,50}/
limit 2s 128MB
