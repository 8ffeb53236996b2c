-- A step after a nested LIMIT sees only what that kept.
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
oldest = FOREACH by_city {
  sorted = ORDER people BY age DESC, name;
  two = LIMIT sorted 2;
  minors = FILTER two BY age < 18 OR age IS NULL;
  GENERATE group, minors.name;
}
DUMP oldest;
--> (lima,{})
--> (oslo,{})
--> (rome,{(bob)})
--> (,{(eve)})
sums = FOREACH by_city {
  sorted = ORDER people BY age DESC, name;
  one = LIMIT sorted 1;
  any = LIMIT people 2;
  GENERATE group, COUNT_STAR(people), SUM(one.age), COUNT_STAR(any);
}
DUMP sums;
--> (lima,1,62,1)
--> (oslo,2,45,2)
--> (rome,3,31,2)
--> (,1,8,1)
youngest = FOREACH by_city {
  sorted = ORDER people BY age, name;
  one = LIMIT sorted 1;
  GENERATE FLATTEN(one);
}
DUMP youngest;
--> (fay,62,lima)
--> (,45,oslo)
--> (cy,,rome)
--> (eve,8,)
