-- CUBE groups by every subset of its dimensions, and ROLLUP by every prefix.
--! file pets.csv
--| rex,dog,3,12.5
--| tom,cat,5,4.25
--| kit,cat,,0.5
--| ,dog,3,30.0
--| bo,,9,
pets = LOAD 'pets.csv' USING PigStorage(',') AS (name:chararray, kind:chararray, age:int, kg:double);
cubed = CUBE pets BY CUBE(kind, age);
DESCRIBE cubed;
--> cubed: {group: (kind: chararray,age: int),cube: {(kind: chararray,age: int,name: chararray,kg: double)}}
totals = FOREACH cubed GENERATE FLATTEN(group), COUNT_STAR(cube), SUM(cube.kg);
DESCRIBE totals;
--> totals: {group::kind: chararray,group::age: int,long,double}
DUMP totals;
--> (cat,5,1,4.25)
--> (cat,unknown,1,0.5)
--> (cat,,2,4.75)
--> (dog,3,2,42.5)
--> (dog,,2,42.5)
--> (unknown,9,1,)
--> (unknown,,1,)
--> (,3,2,42.5)
--> (,5,1,4.25)
--> (,9,1,)
--> (,unknown,1,0.5)
--> (,,5,47.25)
dogs = FILTER pets BY kind == 'dog';
rolled = CUBE dogs BY ROLLUP(age, name), CUBE(kind);
ages = FOREACH rolled GENERATE group.age + 1, group.name, group.kind, MAX(cube.age);
DUMP ages;
--> (4,rex,dog,3)
--> (4,rex,,3)
--> (4,unknown,dog,3)
--> (4,unknown,,3)
--> (4,,dog,3)
--> (4,,,3)
--> (,,dog,)
--> (,,,)
