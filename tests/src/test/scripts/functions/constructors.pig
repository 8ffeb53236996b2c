-- The schemas and values of TOTUPLE, TOBAG and TOMAP.
--! file constructors.txt
--| ann|1|2|(x,1)|{(k,1),(j,2),(k,3)}|raw
--| bob||3|(y,)|{}|
a = LOAD 'constructors.txt' USING PigStorage('|') AS (s:chararray, i:int, j:int, t:(p:chararray, q:int), pairs:{(k:chararray, v:int)}, u);
b = FOREACH a GENERATE TOTUPLE(s, i, t) AS made, TOBAG(i, j), TOBAG(s, i), TOBAG(t, t),
  TOBAG(pairs), TOBAG(u), TOBAG(t, s);
DESCRIBE b;
--> b: {made: (s: chararray,i: int,t: (p: chararray,q: int)),{(int)},{(NULL)},{(p: chararray,q: int)},{({(k: chararray,v: int)})},{(bytearray)},{(NULL)}}
DUMP b;
--> ((ann,1,(x,1)),{(1),(2)},{(ann),(1)},{(x,1),(x,1)},{({(k,1),(j,2),(k,3)})},{(raw)},{(x,1),(ann)})
--> ((bob,,(y,)),{(),(3)},{(bob),()},{(y,),(y,)},{({})},{()},{(y,),(bob)})
c = FOREACH a GENERATE TOMAP(s, i), TOMAP(s, i, 'k', s), TOMAP('k', i, 'k', j), TOMAP(pairs),
  TOMAP(s, t), TOMAP(s, u), TOMAP(s, pairs);
DESCRIBE c;
--> c: {map[int],map[],map[int],map[int],map[()],map[],map[{}]}
DUMP c;
--> ([ann#1],[ann#1,k#ann],[k#2],[j#2,k#3],[ann#(x,1)],[ann#raw],[ann#{(k,1),(j,2),(k,3)}])
--> ([bob#],[bob#,k#bob],[k#3],[],[bob#(y,)],[bob#],[bob#{}])
