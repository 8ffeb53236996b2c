-- GROUP ALL gives a row if its input has one, whatever a nested filter drops.
--! file people
--| ann,31,rome
--| bob,17,rome
--| cy,,rome
--| ,45,oslo
--| dee,45,oslo
--| eve,8,
--| fay,62,lima
people = LOAD 'people' USING PigStorage(',') AS (name:chararray, age:int, city:chararray);
everyone = GROUP people ALL;
cities = FOREACH everyone {
  names = DISTINCT people.city;
  GENERATE COUNT(names), COUNT_STAR(names);
}
DUMP cities;
--> (3,4)
none = FOREACH everyone {
  ancient = FILTER people BY age > 200;
  names = DISTINCT ancient.city;
  GENERATE COUNT(names);
}
DUMP none;
--> (0)
several = FOREACH everyone {
  places = DISTINCT people.city;
  adults = FILTER people BY age > 18;
  ages = DISTINCT adults.age;
  GENERATE COUNT(places), ages, SUM(ages.age), COUNT(adults), MIN(people.name);
}
DUMP several;
--> (3,{(31),(45),(62)},138,3,ann)
