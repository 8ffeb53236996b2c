-- Clauses that are malformed, or that cannot be run.
--! file pets.csv
--| rex,dog,3,12.5
--| tom,cat,5,4.25
--| kit,cat,,0.5
--| ,dog,3,30.0
--| bo,,9,
pets = LOAD 'pets.csv' USING PigStorage(',') AS (name:chararray, kind:chararray, age:int, kg:double);
--! file kinds.csv
--| cat,4
--| dog,4
--| hen,2
--| ,0
kinds = LOAD 'kinds.csv' USING PigStorage(',') AS (kind:chararray, legs:long);
a = JOIN pets BY kind, kinds BY kind USING 'replicate';
b = JOIN pets BY kind FULL, kinds BY kind USING 'replicated';
c = LOAD 'pets.csv' USING PigStorage('::');
d = LOAD 'pets.csv' USING PigStorage(',', '-tagfile');
e = LIMIT pets age;
f = FOREACH pets GENERATE age .. name;
g = GROUP pets BY kind PARTITION BY my.Partitioner;
h = MAPREDUCE 'job.jar' STORE pets INTO 'in' LOAD 'out';
DUMP (UNION a, b, c, d, e, f, g, h);
