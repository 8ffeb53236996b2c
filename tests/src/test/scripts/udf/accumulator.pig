-- An Accumulator gets its bag in batches, until it says that it has had enough.
--! jar udfs
REGISTER udfs.jar;
--! file n.txt
--| a
--| a
--| a
--| b
--| b
--| b
--| b
--| b
--| b
--| b
--| b
--| A
SET pig.accumulative.batchsize 2;
n = LOAD 'n.txt' AS (key:chararray);
fed = FOREACH (GROUP n BY key) GENERATE group, farm.Batches(n);
DUMP fed;
--> (A,1)
--> (a,21)
--> (b,222)
