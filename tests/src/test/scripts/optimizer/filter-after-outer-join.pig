-- A condition on the padded side must see the padding.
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
joined = JOIN people BY city FULL OUTER, cities BY city;
unmatched = FILTER joined BY size IS NULL;
DUMP unmatched;
--> (fay,62,lima,,)
--> (eve,8,,,)
large = FILTER joined BY size > 2;
DUMP large;
--> (,,,kyiv,4)
--> (cy,,rome,rome,3)
--> (bob,17,rome,rome,3)
--> (ann,31,rome,rome,3)
--> (,,,,9)
either = FILTER joined BY size > 3 OR size IS NULL;
DUMP either;
--> (,,,kyiv,4)
--> (fay,62,lima,,)
--> (eve,8,,,)
--> (,,,,9)
padded = FILTER (JOIN people BY city LEFT OUTER, cities BY city) BY (size IS NULL ? 0 : size) < 2 AND age > 10;
DUMP padded;
--> (fay,62,lima,,)
--> (dee,45,oslo,oslo,1)
--> (,45,oslo,oslo,1)
