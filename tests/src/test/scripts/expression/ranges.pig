-- A star or a range stands for its fields, in GENERATE and among a function's arguments.
--! file pets.csv
--| rex,dog,3,12.5
--| tom,cat,5,4.25
--| kit,cat,,0.5
--| ,dog,3,30.0
--| bo,,9,
pets = LOAD 'pets.csv' USING PigStorage(',') AS (name:chararray, kind:chararray, age:int, kg:double);
r = FOREACH pets GENERATE .. kind, $2 .. AS (years, weight), CONCAT(name .. kind) AS both_names, TOTUPLE(*) AS whole;
DESCRIBE r;
--> r: {name: chararray,kind: chararray,years: int,weight: double,both_names: chararray,whole: (name: chararray,kind: chararray,age: int,kg: double)}
DUMP r;
--> (rex,dog,3,12.5,rexdog,(rex,dog,3,12.5))
--> (tom,cat,5,4.25,tomcat,(tom,cat,5,4.25))
--> (kit,cat,,0.5,kitcat,(kit,cat,,0.5))
--> (,dog,3,30.0,,(,dog,3,30.0))
--> (bo,,9,,,(bo,,9,))
