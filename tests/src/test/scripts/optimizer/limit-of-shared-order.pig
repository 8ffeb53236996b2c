-- A sort that has another reader keeps all its rows.
--! file people
--| ann,31,rome
--| bob,17,rome
--| cy,,rome
--| ,45,oslo
--| dee,45,oslo
--| eve,8,
--| fay,62,lima
people = LOAD 'people' USING PigStorage(',') AS (name:chararray, age:int, city:chararray);
sorted = ORDER people BY age DESC, name;
two = LIMIT sorted 2;
five = LIMIT (LIMIT (LIMIT sorted 6) 5) 9;
everything = UNION two, five, sorted;
times = FOREACH (GROUP everything BY name) GENERATE group, COUNT_STAR(everything);
DUMP times;
--> (cy,1)
--> (ann,2)
--> (bob,2)
--> (dee,2)
--> (eve,1)
--> (fay,3)
--> (,3)
three = LIMIT (UNION people, sorted) 3;
count = FOREACH (GROUP three ALL) GENERATE COUNT_STAR(three);
DUMP count;
--> (3)
