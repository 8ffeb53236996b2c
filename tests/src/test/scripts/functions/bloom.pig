-- Small filters have the same false positives as in Pig.
--! file bloom.txt
--| 0|a
--| 1|é
--| 2|twelve-bytes
--| 3|thirteen-byte
--| 4|ab
--| 5|abc
--| 6|abcd
--| 7|abcdé
--| 8|a-key-that-has-more-than-24-bytes
--| 9|x
--| 10|y
--| 11|z
--| 12|zz
--| 13|日本
DEFINE jenkins BuildBloom('jenkins', 'fixed', '11', '2');
DEFINE murmur BuildBloom('murmur', 'fixed', '11', '2');
DEFINE sized BuildBloom('jenkins', '4', '0.2');
a = LOAD 'bloom.txt' USING PigStorage('|') AS (id:int, s:chararray);
few = FILTER a BY id < 4;
g = GROUP few ALL;
filters = FOREACH g GENERATE jenkins(few.s) AS j, murmur(few.s) AS m, sized(few) AS both;
DESCRIBE filters;
--> filters: {j: bytearray,m: bytearray,both: bytearray}
b = FOREACH a GENERATE id, Bloom(filters.j, s), Bloom(filters.m, s), Bloom(filters.both, id, s),
  SIZE(filters.both);
DUMP b;
--> (0,true,true,true,15)
--> (1,true,true,true,15)
--> (2,true,true,true,15)
--> (3,true,true,true,15)
--> (4,false,true,true,15)
--> (5,true,false,true,15)
--> (6,true,false,false,15)
--> (7,true,false,false,15)
--> (8,true,false,false,15)
--> (9,false,false,true,15)
--> (10,false,false,true,15)
--> (11,false,false,false,15)
--> (12,false,false,false,15)
--> (13,false,false,true,15)
