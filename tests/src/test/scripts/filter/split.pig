-- A row can go to several branches, and only OTHERWISE ALL takes one whose conditions are null.
--! file pets.csv
--| rex,dog,3,12.5
--| tom,cat,5,4.25
--| kit,cat,,0.5
--| ,dog,3,30.0
--| bo,,9,
pets = LOAD 'pets.csv' USING PigStorage(',') AS (name:chararray, kind:chararray, age:int, kg:double);
SPLIT pets INTO young IF age < 5, light IF kg < 20 AND age < 6, rest OTHERWISE;
DUMP light;
--> (rex,dog,3,12.5)
--> (tom,cat,5,4.25)
DUMP rest;
--> (bo,,9,)
SPLIT pets INTO young IF age < 5, rest OTHERWISE ALL;
DUMP rest;
--> (tom,cat,5,4.25)
--> (kit,cat,,0.5)
--> (bo,,9,)
