-- Positions count UTF-16 units, and a position out of range gives null.
--! file positions.txt
--| banana|an|1|3
--| banana|x|4|2
--| bañaña|ña|3|99
--| 😀ab😀|b|2|4
--| abc|abc|3|3
--| abc|c|4|9
--| abc|abcd|-1|2
--| |a|0|1
--| abc||0|
--| éé|é|3|4
a = LOAD 'positions.txt' USING PigStorage('|') AS (s:chararray, t:chararray, i:int, j:int);
b = FOREACH a GENERATE s, t, SUBSTRING(s, i, j), INDEXOF(s, t), INDEXOF(s, t, i),
  INDEXOF(s, '', j), LAST_INDEX_OF(s, t), LAST_INDEX_OF(s, ''), STARTSWITH(s, t), ENDSWITH(s, t);
DESCRIBE b;
--> b: {s: chararray,t: chararray,chararray,int,int,int,int,int,boolean,boolean}
DUMP b;
--> (banana,an,an,1,1,3,3,6,false,false)
--> (banana,x,,-1,-1,2,-1,6,false,false)
--> (bañaña,ña,aña,2,4,6,4,6,false,true)
--> (😀ab😀,b,ab,3,3,4,3,6,false,false)
--> (abc,abc,,0,-1,3,0,3,true,true)
--> (abc,c,,2,-1,3,2,3,false,true)
--> (abc,abcd,,-1,-1,2,-1,3,false,false)
--> (,a,,,,,,,,)
--> (abc,,,,,,,3,,)
--> (éé,é,,0,-1,2,1,2,true,true)
