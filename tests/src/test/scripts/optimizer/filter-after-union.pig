-- Each branch is filtered on its own values, and a shared branch keeps its other rows.
--! file people
--| ann,31,rome
--| bob,17,rome
--| cy,,rome
--| ,45,oslo
--| dee,45,oslo
--| eve,8,
--| fay,62,lima
people = LOAD 'people' USING PigStorage(',') AS (name:chararray, age:int, city:chararray);
--! file cities
--| rome,3
--| oslo,1
--| kyiv,4
--| ,9
cities = LOAD 'cities' USING PigStorage(',') AS (city:chararray, size:int);
ages = FOREACH people GENERATE city, age AS n;
sizes = FOREACH cities GENERATE city, size * 10 AS n;
again = FOREACH ages GENERATE city, n + 0 AS n;
both = DISTINCT (UNION ages, sizes, again);
middling = FILTER both BY n >= 30 AND n <= 45;
count = FOREACH (GROUP ages ALL) GENERATE 'all' AS city, (int) COUNT_STAR(ages) AS n;
result = UNION middling, count;
DUMP result;
--> (all,7)
--> (kyiv,40)
--> (oslo,45)
--> (rome,30)
--> (rome,31)
