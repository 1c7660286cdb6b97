cases:1..5
cases times:
  n:1..500 m:1..2500 w:1..200
  m times: a:1..n b:1..n time:0..1e4
  w times: s:1..n e:1..n back:0..1e4
limit 2s 128MB
