-- An assertion that holds changes nothing.
--! file kinds.csv
--| cat,4
--| dog,4
--| hen,2
--| ,0
kinds = LOAD 'kinds.csv' USING PigStorage(',') AS (kind:chararray, legs:long);
ASSERT kinds BY legs % 2 == 0, 'legs come in pairs';
DUMP kinds;
--> (cat,4)
--> (dog,4)
--> (hen,2)
--> (,0)
