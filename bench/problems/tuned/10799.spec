s:/[()]{2,100000}/
where balanced(s)
limit 1s 256MB
