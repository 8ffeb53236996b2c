-- A conditional has the schema of its first branch, but converts no member of the second.
--! file boxes.txt
--| 1;(2,red);{(nut,3),(bolt,1),(nut,3)};[w#4]
--| 2;;;
--| 3;(5,);{};[]
boxes = LOAD 'boxes.txt' USING PigStorage(';')
  AS (id:int, lid:(size:int, color:chararray), parts:{part:(what:chararray, n:int)}, tags:map[int]);
boxes = FILTER boxes BY parts IS NOT NULL;
r = FOREACH boxes GENERATE id, FLATTEN((IsEmpty(parts) ? {('none', 0.5)} : parts)) AS (what, n);
DESCRIBE r;
--> r: {id: int,what: chararray,n: double}
DUMP r;
--> (1,nut,3)
--> (1,bolt,1)
--> (1,nut,3)
--> (3,none,0.5)
padded = FOREACH boxes GENERATE id, FLATTEN((NOT IsEmpty(parts) ? parts : {(null, null)}));
more = FOREACH padded GENERATE id, UPPER(what), n + 1;
DUMP more;
--> (1,NUT,4)
--> (1,BOLT,2)
--> (1,NUT,4)
--> (3,,)
