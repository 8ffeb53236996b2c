-- Members keep their meaning when those before them are left out, also beyond a join.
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
by_city = GROUP people BY city;
joined = JOIN cities BY city LEFT OUTER, by_city BY group;
ages = FOREACH joined GENERATE size, people.(city, age);
DUMP ages;
--> (4,)
--> (1,{(oslo,45),(oslo,45)})
--> (3,{(rome,),(rome,17),(rome,31)})
--> (9,)
shared = FOREACH by_city {
  adults = FILTER people BY age >= 18;
  GENERATE adults.name, adults.(city, age);
}
DUMP shared;
--> ({(fay)},{(lima,62)})
--> ({(dee),()},{(oslo,45),(oslo,45)})
--> ({(ann)},{(rome,31)})
--> ({},{})
unlike = FOREACH by_city {
  adults = FILTER people BY age >= 18;
  minors = FILTER people BY age < 18;
  GENERATE adults.name, minors.name;
}
DUMP unlike;
--> ({(fay)},{})
--> ({(dee),()},{})
--> ({(ann)},{(bob)})
--> ({},{(eve)})
