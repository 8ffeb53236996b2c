-- The result has the wider type and the first branch's name; a null condition gives null.
--! file pets.csv
--| rex,dog,3,12.5
--| tom,cat,5,4.25
--| kit,cat,,0.5
--| ,dog,3,30.0
--| bo,,9,
pets = LOAD 'pets.csv' USING PigStorage(',') AS (name:chararray, kind:chararray, age:int, kg:double);
r = FOREACH pets GENERATE (age > 3 ? age : kg), (age > 3 ? null : name), (age > 3 ? kind : null), (kg > 1 ? 1 : 2L);
DESCRIBE r;
--> r: {age: double,chararray,kind: chararray,long}
DUMP r;
--> (12.5,rex,,1)
--> (5.0,,cat,1)
--> (,,,2)
--> (30.0,,,1)
--> (9.0,,,)
