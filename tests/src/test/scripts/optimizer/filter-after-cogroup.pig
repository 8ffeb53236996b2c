-- A condition on the key filters every input, and keeps the groups of null keys apart.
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
both = COGROUP people BY city, cities BY city;
kept = FILTER both BY group IS NULL OR group > 'p';
sizes = FOREACH kept GENERATE group, COUNT_STAR(people), COUNT_STAR(cities);
DUMP sizes;
--> (rome,3,1)
--> (,1,0)
--> (,0,1)
pairs = FILTER (GROUP people BY (city, age)) BY group.age IS NULL OR group.city IS NULL;
names = FOREACH pairs GENERATE FLATTEN(group), FLATTEN(people.(name, city));
DUMP names;
--> (rome,,cy,rome)
--> (,8,eve,)
