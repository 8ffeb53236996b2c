-- Null keys of different inputs stay apart, and INNER drops the groups with an empty bag.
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
outer_groups = COGROUP pets BY kind, kinds BY kind;
DUMP outer_groups;
--> (cat,{(kit,cat,,0.5),(tom,cat,5,4.25)},{(cat,4)})
--> (dog,{(,dog,3,30.0),(rex,dog,3,12.5)},{(dog,4)})
--> (hen,{},{(hen,2)})
--> (,{(bo,,9,)},{})
--> (,{},{(,0)})
inner_groups = COGROUP pets BY kind INNER, kinds BY kind OUTER;
sizes = FOREACH inner_groups GENERATE group, SIZE(pets), SIZE(kinds);
DUMP sizes;
--> (cat,2,1)
--> (dog,2,1)
--> (,1,0)
