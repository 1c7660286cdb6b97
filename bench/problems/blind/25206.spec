20 times: name:/[A-Za-z0-9]{1,50}/ distinct credit:{"1.0","2.0","3.0","4.0"} grade:{"A+",A0,"B+",B0,"C+",C0,"D+",D0,F,P}
where count(grade, "P") < 20
output tolerance 1e-4
limit 1s 1024MB
