n:1..1e6
n times: 1 x:1..1e5 | command:{2,3,4,5}
where len(command) >= 1
limit 2s 1024MB
