-- OTHERWISE ALL takes every row that no other branch takes, whatever functions the conditions call.
--! differs Pig loses this row
--! file rows.csv
--| 1,
rows = LOAD 'rows.csv' USING PigStorage(',') AS (n:int, s:chararray);
SPLIT rows INTO large IF n > 5, late IF ToDate((s == 'a' ? 1 : 2) * 1000L) > ToDate(0L), rest OTHERWISE ALL;
DUMP rest;
--> (1,)
