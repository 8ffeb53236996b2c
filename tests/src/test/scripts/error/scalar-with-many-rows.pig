-- A dot after a joined relation's name reads it as a scalar, which fails at its second row.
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
r = FOREACH joined GENERATE name, kinds.legs;
DUMP r;
--> scalar-with-many-rows.pig:16:35: error SCALAR_HAS_MANY_ROWS: this relation is read as a single value, but has more than one row; for a field that came from it through JOIN or FLATTEN, write kinds::legs
-->   16 | r = FOREACH joined GENERATE name, kinds.legs;
-->      |                                   ^^^^^^^^^^
