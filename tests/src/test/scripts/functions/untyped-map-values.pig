-- A bytearray may hold a value of any type, and functions that declare no types see that value.
--! file rows.txt
--| banana	3
a = LOAD 'rows.txt' AS (s:chararray, n:int);
m = FOREACH a GENERATE TOMAP('s', s, 'n', n, 'bag', TOBAG(n, n)) AS m;
b = FOREACH m GENERATE INDEXOF(m#'s', 'an', m#'n'), ABS(m#'n') AS size, IsEmpty(m#'bag'),
  SPRINTF('%03d', m#'n'), TOBAG(null), TOBAG(null, 1), TOMAP('k', null), VALUELIST(m);
DESCRIBE b;
--> b: {int,size: double,boolean,chararray,{(bytearray)},{(NULL)},map[],{(bytearray)}}
DUMP b;
--> (3,3.0,false,003,{()},{(),(1)},[k#],{(banana),({(3),(3)}),(3)})
