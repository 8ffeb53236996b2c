-- LF, CRLF and a lone CR all end a line, the last line needs no end, and a byte order mark is skipped.
--! bytes mixed.csv
--| \xEF\xBB\xBF1,a\x0A2,b\x0D\x0A3,c\x0D4,d
rows = LOAD 'mixed.csv' USING PigStorage(',') AS (n:int, s:chararray);
DUMP rows;
--> (1,a)
--> (2,b)
--> (3,c)
--> (4,d)
