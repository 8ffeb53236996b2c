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
--> schemas.pig:16:29: error AMBIGUOUS_FIELD: 'kind' could mean pets::kind or kinds::kind
-->   16 | a = FOREACH joined GENERATE kind;
-->      |                             ^^^^
-->   write the whole name of the one that you mean
--> schemas.pig:17:32: error DUPLICATE_FIELD: two fields are named 'age'
-->   17 | b = FOREACH pets GENERATE age, (long) age;
-->      |                                ^^^^^^^^^^
-->   rename one of them with AS
--> schemas.pig:18:35: error SCHEMA_MISMATCH: AS names 2 fields, but age has 1
-->   18 | c = FOREACH pets GENERATE age AS (x, y);
-->      |                                   ^^^^
--> schemas.pig:19:31: error SCHEMA_MISMATCH: every input needs as many keys, but pets has 2 and kinds has 1
-->   19 | d = JOIN pets BY (kind, age), kinds BY kind;
-->      |                               ^^^^^^^^^^^^^
--> schemas.pig:20:23: error TYPE_MISMATCH: this key is a chararray, and cannot match the earlier one, which is an int
-->   20 | e = JOIN pets BY age, kinds BY kind;
-->      |                       ^^^^^^^^^^^^^
-->   cast one of the keys to the other's type
--> schemas.pig:21:5: error DUPLICATE_FIELD: two fields are named 'pets::name'
-->   21 | f = JOIN pets BY kind, pets BY kind;
-->      |     ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
-->   to use a relation twice, give it a second name: other = FOREACH relation GENERATE *;
--> schemas.pig:22:19: error TYPE_MISMATCH: the field legs is a long here, but a chararray in an earlier input
-->   22 | g = UNION kinds, (FOREACH kinds GENERATE legs, kind);
-->      |                   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
-->   cast one of them in a FOREACH before the UNION
--> schemas.pig:24:27: error SCHEMA_MISMATCH: UNION ONSCHEMA matches fields by name, but not all fields of unknown have one
-->   24 | h = UNION ONSCHEMA kinds, unknown;
-->      |                           ^^^^^^^
-->   name them with AS
--> schemas.pig:25:29: error SCHEMA_MISMATCH: an outer join fills the fields of unknown with nulls, but their number is unknown
-->   25 | i = JOIN pets BY kind LEFT, unknown BY $1;
-->      |                             ^^^^^^^
-->   name its fields with AS
