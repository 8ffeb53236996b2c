-- RANK numbers rows as they come, or by keys, with or without gaps.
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
plain = RANK pets;
DESCRIBE plain;
--> plain: {rank_pets: long,name: chararray,kind: chararray,age: int,kg: double}
DUMP plain;
--> (1,rex,dog,3,12.5)
--> (2,tom,cat,5,4.25)
--> (3,kit,cat,,0.5)
--> (4,,dog,3,30.0)
--> (5,bo,,9,)
gaps = RANK pets BY age DESC;
DUMP gaps;
--> (1,bo,,9,)
--> (2,tom,cat,5,4.25)
--> (3,,dog,3,30.0)
--> (3,rex,dog,3,12.5)
--> (5,kit,cat,,0.5)
tight = RANK raw BY $0 DENSE;
DUMP tight;
--> (1,a,9)
--> (2,b,10,x)
--> (2,b,10,x)
--> (3,c,,y,z)
