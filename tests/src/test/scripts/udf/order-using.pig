-- ORDER ... USING sorts with a comparison function.
--! ordered
--! jar udfs
REGISTER udfs.jar;
--! file pigs.csv
--| ann,sow,70
--| bo,boar,91
--| cyril,boar,84
--| ,sow,
pigs = LOAD 'pigs.csv' USING PigStorage(',') AS (name:chararray, sex:chararray, kg:int);
named = FILTER pigs BY name IS NOT NULL;
sorted = ORDER named BY name, kg USING farm.ByLength;
DUMP sorted;
--> (bo,boar,91)
--> (ann,sow,70)
--> (cyril,boar,84)
nested = FOREACH (GROUP named ALL) { s = ORDER named BY name USING farm.ByLength; GENERATE s.name; };
DUMP nested;
--> ({(ann),(bo),(cyril)})
