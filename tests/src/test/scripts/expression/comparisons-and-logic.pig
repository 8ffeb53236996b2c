-- A comparison with null is null, and AND, OR and NOT have three values.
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
flags = FOREACH pets GENERATE name, (age > 4 OR kg < 1 ? 'y' : 'n'), (age > 4 AND kg > 1 ? 'y' : 'n'),
  (NOT age == 3 ? 'y' : 'n'), (kind IS NULL ? 'y' : 'n'), (name MATCHES '.*o.*' ? 'y' : 'n');
DUMP flags;
--> (rex,n,n,n,n,n)
--> (tom,y,y,y,n,y)
--> (kit,y,n,,n,n)
--> (,n,n,n,n,)
--> (bo,y,,y,y,y)
as_number = FILTER raw BY $1 > 9;
DUMP as_number;
--> (b,10,x)
--> (b,10,x)
as_text = FILTER raw BY $1 > '10' OR $0 < $2;
DUMP as_text;
--> (b,10,x)
--> (a,9)
--> (b,10,x)
--> (c,,y,z)
