-- CONCAT and SPRINTF are null if any argument is.
--! file concat-and-sprintf.txt
--| ann|é|3|2.5
--| bob||4|1e10
--| cy|z||
a = LOAD 'concat-and-sprintf.txt' USING PigStorage('|') AS (s:chararray, t:chararray, i:int, d:double);
b = FOREACH a GENERATE CONCAT(s, t), CONCAT(s, ' ', s, ' ', t),
  SPRINTF('%5s|%-3s|%03d|%.2f', s, t, i, d), SPRINTF('100%%'),
  SPRINTF('%s %s %s', TOTUPLE(s, i), TOBAG(s), TOMAP(s, i));
DESCRIBE b;
--> b: {chararray,chararray,chararray,chararray,chararray}
DUMP b;
--> (anné,ann ann é,  ann|é  |003|2.50,100%,(ann,3) {(ann)} {ann=3})
--> (,,,100%,(bob,4) {(bob)} {bob=4})
--> (cyz,cy cy z,,100%,(cy,) {(cy)} {cy=null})
