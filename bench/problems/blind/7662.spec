cases:1..5
cases times:
  k:1..1e6
  k times: "I" x:-2^31..2^31-1 | "D" end:{1,-1}
limit 6s 256MB
