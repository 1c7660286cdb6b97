n:2..2e4
n times: word:/[a-z]{1,100}/
where distinct(word)
limit 2s 128MB
