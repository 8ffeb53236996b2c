-- Without a subject the first true WHEN wins; with one, as in Pig, the last equal one.
--! file pets.csv
--| rex,dog,3,12.5
--| tom,cat,5,4.25
--| kit,cat,,0.5
--| ,dog,3,30.0
--| bo,,9,
pets = LOAD 'pets.csv' USING PigStorage(',') AS (name:chararray, kind:chararray, age:int, kg:double);
r = FOREACH pets GENERATE name,
  (CASE WHEN age > 4 THEN 'old' WHEN age > 2 THEN 'young' ELSE 'new' END),
  (CASE age % 2 WHEN 0 THEN 0 WHEN 1 THEN 0.5 WHEN 1 THEN 1.5 END),
  (CASE kind WHEN 'cat' THEN 1 ELSE 2 END);
DESCRIBE r;
--> r: {name: chararray,chararray,double,int}
DUMP r;
--> (rex,young,1.5,2)
--> (tom,old,1.5,1)
--> (kit,,,1)
--> (,young,1.5,2)
--> (bo,old,1.5,)
