-- Fields take the wider type and the first name; different sizes leave the schema unknown.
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
ages = FOREACH pets GENERATE name, age;
untyped = LOAD 'kinds.csv' USING PigStorage(',') AS (a, b);
merged = UNION ages, kinds, untyped;
DESCRIBE merged;
--> merged: {name: chararray,age: long}
DUMP merged;
--> (cat,4)
--> (dog,4)
--> (hen,2)
--> (,0)
--> (cat,4)
--> (dog,4)
--> (hen,2)
--> (,0)
--> (rex,3)
--> (tom,5)
--> (kit,)
--> (,3)
--> (bo,9)
ragged = UNION pets, kinds;
DESCRIBE ragged;
--> Schema for ragged unknown.
DUMP ragged;
--> (cat,4)
--> (dog,4)
--> (hen,2)
--> (,0)
--> (rex,dog,3,12.5)
--> (tom,cat,5,4.25)
--> (kit,cat,,0.5)
--> (,dog,3,30.0)
--> (bo,,9,)
