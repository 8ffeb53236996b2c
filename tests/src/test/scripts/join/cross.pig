-- CROSS pairs every row with every other, those of an inline relation too.
--! file kinds.csv
--| cat,4
--| dog,4
--| hen,2
--| ,0
kinds = LOAD 'kinds.csv' USING PigStorage(',') AS (kind:chararray, legs:long);
--! file raw.csv
--| b,10,x
--| a,9
--| b,10,x
--| c,,y,z
raw = LOAD 'raw.csv' USING PigStorage(',');
few = FILTER kinds BY legs < 4;
pairs = CROSS few, (FOREACH few GENERATE legs + 1 AS more);
r = FOREACH pairs GENERATE kind, more;
DUMP r;
--> (,1)
--> (,3)
--> (hen,1)
--> (hen,3)
ragged = CROSS raw, few;
DUMP ragged;
--> (c,,y,z,,0)
--> (c,,y,z,hen,2)
--> (b,10,x,,0)
--> (b,10,x,hen,2)
--> (a,9,,0)
--> (a,9,hen,2)
--> (b,10,x,,0)
--> (b,10,x,hen,2)
