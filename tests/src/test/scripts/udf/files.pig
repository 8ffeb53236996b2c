-- A function opens its cache files and its ship files by their names.
--! file feed.txt
--| acorns
--! file farm-water.txt
--| rain
--! differs Pig's local mode links no files
--! jar udfs
REGISTER udfs.jar;
--! file pigs.csv
--| ann,sow,70
--| bo,boar,91
--| cyril,boar,84
--| ,sow,
pigs = LOAD 'pigs.csv' USING PigStorage(',') AS (name:chararray, sex:chararray, kg:int);
diet = FOREACH (LIMIT pigs 1) GENERATE farm.Lookup();
DUMP diet;
--> (acorns and rain)
