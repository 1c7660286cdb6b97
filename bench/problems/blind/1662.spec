s:/[0-9()]{1,50}/
where balanced(s) and s[0] != "(" and "((" not in s and ")(" not in s
limit 2s 128MB
