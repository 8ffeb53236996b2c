-- LIMIT and RANK see the rows that a later filter drops.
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
three = LIMIT sorted 3;
in_oslo = FILTER three BY city == 'oslo' OR city == 'rome';
names = FOREACH in_oslo GENERATE name, age;
DUMP names;
--> (,45)
--> (dee,45)
ranked = RANK people BY age DESC;
in_rome = FILTER ranked BY city == 'rome';
DUMP in_rome;
--> (4,ann,31,rome)
--> (5,bob,17,rome)
--> (7,cy,,rome)
