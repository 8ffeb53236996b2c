-- Numbers widen, a bytearray takes the other side's type, and two bytearrays are doubles.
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
typed = FOREACH pets GENERATE age / 2, age + 1L, age * 1.5f, age - kg, age % 2, -age, age + 1BI, age + null;
DESCRIBE typed;
--> typed: {int,long,float,double,int,int,biginteger,int}
DUMP typed;
--> (1,4,4.5,-9.5,1,-3,4,)
--> (2,6,7.5,0.75,1,-5,6,)
--> (,,,,,,,)
--> (1,4,4.5,-27.0,1,-3,4,)
--> (4,10,13.5,,1,-9,10,)
untyped = FOREACH raw GENERATE $1 / 4, $1 / 4.0, $1 + $1, -$1, $1 % 4L;
DESCRIBE untyped;
--> untyped: {int,double,double,double,long}
DUMP untyped;
--> (2,2.5,20.0,-10.0,2)
--> (2,2.25,18.0,-9.0,1)
--> (2,2.5,20.0,-10.0,2)
--> (,,,,)
