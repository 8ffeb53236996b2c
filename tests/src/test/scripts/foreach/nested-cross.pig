-- A nested CROSS pairs the tuples of two bags.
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
both_sides = COGROUP pets BY kind, kinds BY kind;
r = FOREACH both_sides {
  pairs = CROSS pets.name, kinds;
  GENERATE group, pairs;
};
DUMP r;
--> (cat,{(kit,cat,4),(tom,cat,4)})
--> (dog,{(,dog,4),(rex,dog,4)})
--> (hen,{})
--> (,{})
--> (,{})
flat = FOREACH both_sides {
  pairs = CROSS pets, kinds;
  GENERATE FLATTEN(pairs);
};
DESCRIBE flat;
--> flat: {pairs::pets::name: chararray,pairs::pets::kind: chararray,pairs::pets::age: int,pairs::pets::kg: double,pairs::kinds::kind: chararray,pairs::kinds::legs: long}
DUMP flat;
--> (kit,cat,,0.5,cat,4)
--> (tom,cat,5,4.25,cat,4)
--> (,dog,3,30.0,dog,4)
--> (rex,dog,3,12.5,dog,4)
