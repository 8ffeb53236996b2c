-- A registered jar's version of a library is the one that its functions get.
--! differs Pig's own Guava comes first on its class path
--! jar guava
--! args -Dpig.additional.jars=guava.jar
--! file pigs.csv
--| ann,sow,70
--| bo,boar,91
--| cyril,boar,84
--| ,sow,
pigs = LOAD 'pigs.csv' USING PigStorage(',') AS (name:chararray, sex:chararray, kg:int);
used = FOREACH (LIMIT pigs 1) GENERATE farm.Version();
DUMP used;
--> (own)
