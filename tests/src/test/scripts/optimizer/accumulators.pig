-- Reductions move before the exchange, for every consumer, and no group is lost to a nested filter.
--! file people
--| ann,31,rome
--| bob,17,rome
--| cy,,rome
--| ,45,oslo
--| dee,45,oslo
--| eve,8,
--| fay,62,lima
people = LOAD 'people' USING PigStorage(',') AS (name:chararray, age:int, city:chararray);
by_city = GROUP people BY city;
counts = FOREACH by_city {
  old = FILTER people BY age > 40;
  ages = DISTINCT people.age;
  GENERATE group, COUNT(people), COUNT_STAR(old), SUM(old.age), AVG(old.age), COUNT(ages), SIZE(ages);
}
DUMP counts;
--> (lima,1,1,62,62.0,1,1)
--> (oslo,1,2,90,45.0,1,1)
--> (rome,3,0,,,2,3)
--> (,1,0,,,1,1)
crowded = FILTER by_city BY COUNT_STAR(people) > 1;
extremes = FOREACH crowded GENERATE group, MIN(people.name), MAX(people.age);
DUMP extremes;
--> (oslo,dee,45)
--> (rome,ann,31)
