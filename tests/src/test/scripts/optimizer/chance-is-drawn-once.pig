-- Every reader of a random value sees the same one, and two calls give two values.
--! file rows
--| 1
--| 2
--| 3
--| 4
--| 5
--| 6
--| 7
--| 8
--| 9
--| 10
--| 11
--| 12
rows = LOAD 'rows' AS (n:int);
drawn = FOREACH rows GENERATE n, RANDOM() AS r, RANDOM() AS s;
sorted = ORDER drawn BY n;
different = FILTER sorted BY r != s AND (r < 0.5 OR r >= 0.5);
total = FOREACH (GROUP different ALL) GENERATE COUNT(different), SUM(different.n);
DUMP total;
--> (12,78)
