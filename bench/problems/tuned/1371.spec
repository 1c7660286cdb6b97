until EOF: line:/[a-z ]{1,50}/
where len(line) <= 50 and "".join(line).strip() != ""
limit 2s 128MB
