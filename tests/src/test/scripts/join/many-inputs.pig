-- Every input's key is cast to one type, and an input without a schema leaves the join without one.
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
others = FOREACH pets GENERATE *;
three = JOIN pets BY (kind, age + 1), kinds BY (kind, legs), others BY (kind, 4);
names = FOREACH three GENERATE pets::name, others::name, legs;
DUMP names;
--> (,,4)
--> (,rex,4)
--> (rex,,4)
--> (rex,rex,4)
unknown = JOIN raw BY $1, pets BY age;
DESCRIBE unknown;
--> Schema for unknown unknown.
DUMP unknown;
--> (a,9,bo,,9,)
