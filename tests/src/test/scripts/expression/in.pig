-- IN casts for each choice, and is null where no choice matches and one is null.
--! file pets.csv
--| rex,dog,3,12.5
--| tom,cat,5,4.25
--| kit,cat,,0.5
--| ,dog,3,30.0
--| bo,,9,
pets = LOAD 'pets.csv' USING PigStorage(',') AS (name:chararray, kind:chararray, age:int, kg:double);
--! file raw.csv
--| b,10,x
--| a,9
--| b,10,x
--| c,,y,z
raw = LOAD 'raw.csv' USING PigStorage(',');
r = FOREACH pets GENERATE (age IN (3, 9, 3) ? 1 : 0), (kind IN ('cat', 'hen') ? 1 : 0), (age IN (3, null) ? 1 : 0),
  (age IN (5L, 9L) ? 1 : 0), (kg IN (30, 0.5) ? 1 : 0), (age + 1 IN (age, 4) ? 1 : 0), ((long) age IN (3) ? 1 : 0);
DUMP r;
--> (1,0,1,0,0,1,1)
--> (0,1,,1,0,0,0)
--> (,1,,,1,,)
--> (1,0,1,0,1,1,1)
--> (1,,,1,,0,0)
mixed = FILTER raw BY $1 IN (9, '10');
DUMP mixed;
--> (b,10,x)
--> (a,9)
--> (b,10,x)
