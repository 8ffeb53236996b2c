-- A bytearray is cast to the type that a function declares. INDEXOF declares none.
--! file untyped-arguments.txt
--| ab cd|-2.5|7
--| é|1e1|
--| ||1
a = LOAD 'untyped-arguments.txt' USING PigStorage('|') AS (s, x, n);
b = FOREACH a GENERATE UPPER(s) AS up, SIZE(s), CONCAT(s, n), CONCAT(s, '-', n),
  SUBSTRING(s, 0, n), INDEXOF(s, 'b'), TOKENIZE(s), ABS(x) AS size, ROUND(x) AS whole,
  SQRT(n) AS root;
DESCRIBE b;
--> b: {up: chararray,long,bytearray,chararray,chararray,int,bag_of_tokenTuples_from_s: {tuple_of_tokens: (token: chararray)},size: double,whole: long,root: double}
DUMP b;
--> (AB CD,5,ab cd7,ab cd-7,ab cd,,{(ab),(cd)},2.5,-2,2.6457513110645907)
--> (É,2,,,,,{(é)},10.0,10,)
--> (,,,,,,,,,1.0)
