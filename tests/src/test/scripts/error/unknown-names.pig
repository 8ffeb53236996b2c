-- Each mistake is reported once, with the nearest name, and not again where its alias is used.
--! file pets.csv
--| rex,dog,3,12.5
--| tom,cat,5,4.25
--| kit,cat,,0.5
--| ,dog,3,30.0
--| bo,,9,
pets = LOAD 'pets.csv' USING PigStorage(',') AS (name:chararray, kind:chararray, age:int, kg:double);
a = FILTER pet BY age > 1;
b = FOREACH pets GENERATE Name;
c = FOREACH pets GENERATE colour;
d = FOREACH pets GENERATE $4;
e = FOREACH pets GENERATE upper(name);
f = LOAD 'pets.csv' USING Pigstorage(',');
g = FOREACH (LOAD 'pets.csv') GENERATE name;
h = UNION a, b, c, d, e, f, g;
DUMP h;
