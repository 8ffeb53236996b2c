-- An equality after CROSS joins, and null equals nothing.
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
pairs = CROSS people, cities;
matched = FILTER pairs BY cities::city == people::city AND age > size * 10;
DUMP matched;
--> (dee,45,oslo,oslo,1)
--> (,45,oslo,oslo,1)
--> (ann,31,rome,rome,3)
