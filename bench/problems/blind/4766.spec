until "999": degrees:-10.00..200.00
where len(degrees) >= 2
limit 1s 128MB
