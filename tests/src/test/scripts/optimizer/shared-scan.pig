-- LOADs of one file share a scan, and keep their own schemas and delimiters.
--! file rows
--| 1,a;x
--| 2,b;y
narrow = LOAD 'rows' USING PigStorage(',') AS (n:int);
wide = LOAD 'rows' USING PigStorage(',') AS (n:int, text:chararray, missing:int);
other = LOAD 'rows' USING PigStorage(';') AS (first:chararray, second:chararray);
joined = JOIN narrow BY n, wide BY n, other BY (int) SUBSTRING(first, 0, 1);
DUMP joined;
--> (1,1,a;x,,1,a,x)
--> (2,2,b;y,,2,b,y)
