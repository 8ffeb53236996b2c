-- Simplified conditions keep their nulls.
--! file people
--| ann,31,rome
--| bob,17,rome
--| cy,,rome
--| ,45,oslo
--| dee,45,oslo
--| eve,8,
--| fay,62,lima
people = LOAD 'people' USING PigStorage(',') AS (name:chararray, age:int, city:chararray);
tests = FOREACH people GENERATE name,
    (age == 17 OR age == 45 OR city == 'rome' ? 'yes' : 'no'),
    (age > 20 AND 1 == 1 ? 'yes' : 'no'),
    (age > 20 OR 1 == 1 ? 'yes' : 'no'),
    (NOT (age == 8 OR age == 62) ? 'yes' : 'no'),
    (int) 'x', 2 + 3 * 4;
DUMP tests;
--> (ann,yes,yes,yes,yes,,14)
--> (bob,yes,no,yes,yes,,14)
--> (cy,yes,,yes,,,14)
--> (,yes,yes,yes,yes,,14)
--> (dee,yes,yes,yes,yes,,14)
--> (eve,,no,yes,no,,14)
--> (fay,no,yes,yes,no,,14)
