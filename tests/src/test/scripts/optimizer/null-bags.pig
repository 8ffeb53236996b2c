-- A null bag stays apart from an empty one when projections of it are not built.
--! file rows
--| full;{(1,a),(2,b)}
--| empty;{}
--| null;
rows = LOAD 'rows' USING PigStorage(';') AS (name:chararray, items:{(n:int, tag:chararray)});
sums = FOREACH rows GENERATE name, SUM(items.n), COUNT(items.tag), AVG(items.n);
DUMP sums;
--> (full,3,2,1.5)
--> (empty,,0,)
--> (null,,,)
flat = FOREACH rows GENERATE name, FLATTEN(items.tag);
DUMP flat;
--> (full,a)
--> (full,b)
--> (null,)
