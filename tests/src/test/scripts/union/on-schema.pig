-- ONSCHEMA matches names, with or without a qualifier, and fills in nulls.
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
joined = JOIN pets BY kind, kinds BY kind;
some = FOREACH joined GENERATE name, (int) legs;
r = UNION ONSCHEMA some, kinds;
DESCRIBE r;
--> r: {pets::name: chararray,legs: long,kind: chararray}
DUMP r;
--> (,4,cat)
--> (,4,dog)
--> (,2,hen)
--> (,0,)
--> (kit,4,)
--> (tom,4,)
--> (,4,)
--> (rex,4,)
