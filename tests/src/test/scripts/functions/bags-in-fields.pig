-- Aggregates of a bag that is empty, null or full of nulls.
--! file bags-in-fields.txt
--| 1|{(3),(),(4)}
--| 2|{}
--| 3|
--| 4|{()}
a = LOAD 'bags-in-fields.txt' USING PigStorage('|') AS (id:int, xs:{(n:int)});
b = FOREACH a GENERATE id, COUNT(xs), SIZE(xs), SUM(xs), AVG(xs), MIN(xs), MAX(xs.n);
DUMP b;
--> (1,2,3,7,3.5,3,4)
--> (2,0,0,,,,)
--> (3,,,,,,)
--> (4,0,1,,,,)
