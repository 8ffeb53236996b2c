-- An alias can be reused, '@' is the last relation, and a second name keeps the first for its bag.
--! file kinds.csv
--| cat,4
--| dog,4
--| hen,2
--| ,0
kinds = LOAD 'kinds.csv' USING PigStorage(',') AS (kind:chararray, legs:long);
kinds = FILTER kinds BY legs > 0;
=> FOREACH @ GENERATE legs;
DUMP @;
--> (4)
--> (4)
--> (2)
animals = kinds;
groups = GROUP animals BY legs;
DESCRIBE groups;
--> groups: {group: long,kinds: {(kind: chararray,legs: long)}}
DUMP groups;
--> (2,{(hen,2)})
--> (4,{(dog,4),(cat,4)})
