-- Brackets around fields build a tuple, a bag or a map.
--! file kinds.csv
--| cat,4
--| dog,4
--| hen,2
--| ,0
kinds = LOAD 'kinds.csv' USING PigStorage(',') AS (kind:chararray, legs:long);
known = FILTER kinds BY kind IS NOT NULL;
r = FOREACH known GENERATE (kind, legs) AS t, {legs, legs + 1} AS b, {(kind, legs)} AS c, [kind, legs] AS m;
DESCRIBE r;
--> r: {t: (kind: chararray,legs: long),b: {(long)},c: {(kind: chararray,legs: long)},m: map[long]}
DUMP r;
--> ((cat,4),{(4),(5)},{(cat,4)},[cat#4])
--> ((dog,4),{(4),(5)},{(dog,4)},[dog#4])
--> ((hen,2),{(2),(3)},{(hen,2)},[hen#2])
