-- SIZE of every type, and ARITY.
--! file sizes.txt
--| é😀|é|(1,2,3)|[a#1,b#2]|5|1.5
--| ||(,,)|[]||
a = LOAD 'sizes.txt' USING PigStorage('|') AS (s:chararray, u, t:(x:int, y:int, z:int), m:map[], i:int, d:double);
b = FOREACH a GENERATE SIZE(s), SIZE(u), SIZE(t), SIZE(m), SIZE(i), SIZE(d), IsEmpty(m), ARITY(*),
  ARITY(s, u);
DESCRIBE b;
--> b: {long,long,long,long,long,long,boolean,int,int}
DUMP b;
--> (3,2,3,2,1,1,false,6,2)
--> (,,3,0,,,true,6,2)
