-- Calls are neither merged nor folded, and a filter on a result does not repeat its call.
--! jar udfs
REGISTER udfs.jar;
--! file pigs.csv
--| ann,sow,70
--| bo,boar,91
--| cyril,boar,84
--| ,sow,
pigs = LOAD 'pigs.csv' USING PigStorage(',') AS (name:chararray, sex:chararray, kg:int);
numbered = FOREACH pigs GENERATE name, kg, farm.Serial() AS a, farm.Serial() AS b;
later = FILTER numbered BY a > 1;
DUMP later;
--> (bo,91,2,2)
--> (cyril,84,3,3)
--> (,,4,4)
