-- A schema pads short lines and cuts long ones; without one, a row is as long as its line.
--! file ragged.csv
--| 1,a,extra
--| 2
--| ,
typed = LOAD 'ragged.csv' USING PigStorage(',') AS (n:int, s:chararray);
DUMP typed;
--> (1,a)
--> (2,)
--> (,)
untyped = LOAD 'ragged.csv' USING PigStorage(',');
DUMP untyped;
--> (1,a,extra)
--> (2)
--> (,)
lines = LOAD 'ragged.csv' USING TextLoader() AS (line:chararray);
sizes = FOREACH lines GENERATE SIZE(line);
DUMP sizes;
--> (9)
--> (1)
--> (1)
