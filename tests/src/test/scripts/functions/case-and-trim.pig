-- Case and white space, in ASCII and beyond.
--! file case-and-trim.txt
--| 1|Hello, World @[`{ AZaz
--| 2|  straße İ Ǆ  
--| 3|
--| 4|émile
--| 5|   
--| 6|😀x é
a = LOAD 'case-and-trim.txt' USING PigStorage('|') AS (id:int, s:chararray);
b = FOREACH a GENERATE id, UPPER(s), LOWER(s), UCFIRST(s), LCFIRST(s), SIZE(s);
DUMP b;
--> (1,HELLO, WORLD @[`{ AZAZ,hello, world @[`{ azaz,Hello, World @[`{ AZaz,hello, World @[`{ AZaz,22)
--> (2,  STRASSE İ Ǆ  ,  straße i̇ ǆ  ,  straße İ Ǆ  ,  straße İ Ǆ  ,14)
--> (3,,,,,)
--> (4,ÉMILE,émile,Émile,émile,5)
--> (5,   ,   ,   ,   ,3)
--> (6,😀X É,😀x é,😀x é,😀x é,5)
c = FOREACH a GENERATE id, TRIM(s), LTRIM(s), RTRIM(s), SIZE(RTRIM(CONCAT(s, ' \n'))),
  SIZE(TRIM(CONCAT('\t', s)));
DESCRIBE c;
--> c: {id: int,chararray,chararray,chararray,long,long}
DUMP c;
--> (1,Hello, World @[`{ AZaz,Hello, World @[`{ AZaz,Hello, World @[`{ AZaz,23,22)
--> (2,straße İ Ǆ,straße İ Ǆ  ,  straße İ Ǆ,13,10)
--> (3,,,,,)
--> (4,émile,émile,émile,6,5)
--> (5,,,,1,0)
--> (6,😀x é,😀x é,😀x é,6,5)
n = FILTER a BY s IS NOT NULL;
d = FOREACH n GENERATE id, EqualsIgnoreCase(s, 'ÉMILE'), EqualsIgnoreCase(s, LOWER(s)),
  EqualsIgnoreCase(id, '1');
DESCRIBE d;
--> d: {id: int,boolean,boolean,boolean}
DUMP d;
--> (1,false,true,true)
--> (2,false,false,false)
--> (4,true,true,false)
--> (5,false,true,false)
--> (6,false,true,false)
