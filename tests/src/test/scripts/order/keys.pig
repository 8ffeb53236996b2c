-- Nulls sort first, or last with DESC; untyped fields sort as bytes.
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
by_two = ORDER pets BY kind DESC, kg;
DUMP by_two;
--> (rex,dog,3,12.5)
--> (,dog,3,30.0)
--> (kit,cat,,0.5)
--> (tom,cat,5,4.25)
--> (bo,,9,)
by_all = ORDER pets BY * DESC;
DUMP by_all;
--> (tom,cat,5,4.25)
--> (rex,dog,3,12.5)
--> (kit,cat,,0.5)
--> (bo,,9,)
--> (,dog,3,30.0)
as_bytes = ORDER raw BY $1, $0;
DUMP as_bytes;
--> (c,,y,z)
--> (b,10,x)
--> (b,10,x)
--> (a,9)
whole = ORDER raw BY *;
DUMP whole;
--> (a,9)
--> (b,10,x)
--> (b,10,x)
--> (c,,y,z)
