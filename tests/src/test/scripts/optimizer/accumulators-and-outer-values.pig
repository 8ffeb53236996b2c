-- A nested filter may read the key before the exchange, but not an aggregate or a scalar.
--! differs Pig does not let a nested statement read the fields of the outer row.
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
overall = FOREACH (GROUP people ALL) GENERATE AVG(people.age) AS mean;
counts = FOREACH by_city {
  mean = AVG(people.age);
  before_city = FILTER people BY name < group;
  above_city = FILTER people BY age > mean;
  above_all = FILTER people BY age > overall.mean;
  GENERATE group, COUNT_STAR(before_city), COUNT_STAR(above_city), COUNT_STAR(above_all);
}
DUMP counts;
--> (lima,1,0,1)
--> (oslo,1,0,2)
--> (rome,3,1,0)
--> (,0,0,0)
