-- Fields that cannot be told apart, or that do not line up.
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
a = FOREACH joined GENERATE kind;
b = FOREACH pets GENERATE age, (long) age;
c = FOREACH pets GENERATE age AS (x, y);
d = JOIN pets BY (kind, age), kinds BY kind;
e = JOIN pets BY age, kinds BY kind;
f = JOIN pets BY kind, pets BY kind;
g = UNION kinds, (FOREACH kinds GENERATE legs, kind);
unknown = LOAD 'pets.csv';
h = UNION ONSCHEMA kinds, unknown;
i = JOIN pets BY kind LEFT, unknown BY $1;
DUMP (UNION a, b, c, d, e, f, g, h, i);
