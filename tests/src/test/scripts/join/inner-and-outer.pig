-- A null key matches nothing, and an outer join keeps its row.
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
matched = JOIN pets BY kind, kinds BY kind;
DESCRIBE matched;
--> matched: {pets::name: chararray,pets::kind: chararray,pets::age: int,pets::kg: double,kinds::kind: chararray,kinds::legs: long}
DUMP matched;
--> (kit,cat,,0.5,cat,4)
--> (tom,cat,5,4.25,cat,4)
--> (,dog,3,30.0,dog,4)
--> (rex,dog,3,12.5,dog,4)
lefts = JOIN pets BY kind LEFT, kinds BY kind USING 'replicated';
DUMP lefts;
--> (rex,dog,3,12.5,dog,4)
--> (tom,cat,5,4.25,cat,4)
--> (kit,cat,,0.5,cat,4)
--> (,dog,3,30.0,dog,4)
--> (bo,,9,,,)
rights = JOIN pets BY kind RIGHT OUTER, kinds BY kind;
DUMP rights;
--> (kit,cat,,0.5,cat,4)
--> (tom,cat,5,4.25,cat,4)
--> (,dog,3,30.0,dog,4)
--> (rex,dog,3,12.5,dog,4)
--> (,,,,hen,2)
--> (,,,,,0)
everything = JOIN pets BY kind FULL, kinds BY kind;
names = FOREACH everything GENERATE name, pets::kind, kinds::kind, legs;
DUMP names;
--> (kit,cat,cat,4)
--> (tom,cat,cat,4)
--> (,dog,dog,4)
--> (rex,dog,dog,4)
--> (,,hen,2)
--> (bo,,,)
--> (,,,0)
