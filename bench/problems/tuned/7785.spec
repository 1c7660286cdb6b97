n:2..1e6
n times: name:/[A-Za-z]{1,5}/ kind:{enter,leave}
# Each person enters and leaves in turn.
where all([(kind[i] == "enter") == (count(name[:i], name[i]) % 2 == 0) for i in range(n)])
limit 1s 256MB
