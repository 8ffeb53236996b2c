-- OTHERWISE takes exactly the rows that a random condition left.
--! differs Pig refuses OTHERWISE beside a nondeterministic condition.
--! file pets.csv
--| rex,dog,3,12.5
--| tom,cat,5,4.25
--| kit,cat,,0.5
--| ,dog,3,30.0
--| bo,,9,
pets = LOAD 'pets.csv' USING PigStorage(',') AS (name:chararray, kind:chararray, age:int, kg:double);
SPLIT pets INTO some IF RANDOM() < 0.5, rest OTHERWISE;
again = UNION some, rest;
names = FOREACH again GENERATE name;
DUMP names;
--> (rex)
--> (tom)
--> (kit)
--> ()
--> (bo)
