-- Keys meet in the widest of their types.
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
--! file raw.csv
--| b,10,x
--| a,9
--| b,10,x
--| c,,y,z
raw = LOAD 'raw.csv' USING PigStorage(',');
groups = COGROUP raw BY $1, pets BY age, kinds BY legs + 1;
sizes = FOREACH groups GENERATE group, SIZE(raw), SIZE(pets), SIZE(kinds);
DESCRIBE sizes;
--> sizes: {group: long,long,long,long}
DUMP sizes;
--> (1,0,0,1)
--> (3,0,2,1)
--> (5,0,1,2)
--> (9,1,1,0)
--> (10,2,0,0)
--> (,1,0,0)
--> (,0,1,0)
whole = GROUP raw BY *;
DESCRIBE whole;
--> whole: {group: (),raw: {()}}
DUMP whole;
--> ((a,9),{(a,9)})
--> ((b,10,x),{(b,10,x),(b,10,x)})
--> ((c,,y,z),{(c,,y,z)})
