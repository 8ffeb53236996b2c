-- A type error stops a script only if an output needs the relation.
--! warnings
--! file kinds.csv
--| cat,4
--| dog,4
--| hen,2
--| ,0
kinds = LOAD 'kinds.csv' USING PigStorage(',') AS (kind:chararray, legs:long);
unused = FOREACH kinds GENERATE kind + 1;
DUMP kinds;
--> (cat,4)
--> (dog,4)
--> (hen,2)
--> (,0)
--> unused-relation.pig:9:33: warning TYPE_MISMATCH: '+' cannot take a chararray and an int
-->   9 | unused = FOREACH kinds GENERATE kind + 1;
-->     |                                 ^^^^^^^^
-->   to read the text as a number, write (int) kind
-->   the script still runs, since no output needs this relation
