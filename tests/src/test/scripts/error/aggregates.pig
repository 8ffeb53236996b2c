-- An aggregate of the wrong thing says how to get the right one.
--! file pets.csv
--| rex,dog,3,12.5
--| tom,cat,5,4.25
--| kit,cat,,0.5
--| ,dog,3,30.0
--| bo,,9,
pets = LOAD 'pets.csv' USING PigStorage(',') AS (name:chararray, kind:chararray, age:int, kg:double);
groups = GROUP pets BY kind;
a = FOREACH pets GENERATE SUM(kg);
b = FOREACH pets GENERATE COUNT(pets);
c = FOREACH groups GENERATE SUM(kg);
d = FOREACH groups GENERATE MAX(pets);
e = FOREACH groups GENERATE COUNT(*);
f = FILTER groups BY pets.age > 1;
DUMP (UNION a, b, c, d, e, f);
