-- AS renames, and converts where it names another type; bytearray names none.
--! file boxes.txt
--| 1;(2,red);{(nut,3),(bolt,1),(nut,3)};[w#4]
--| 2;;;
--| 3;(5,);{};[]
boxes = LOAD 'boxes.txt' USING PigStorage(';')
  AS (id:int, lid:(size:int, color:chararray), parts:{part:(what:chararray, n:int)}, tags:map[int]);
r = FOREACH boxes GENERATE id AS text:chararray, id AS same:bytearray, lid AS top:(a:double, b), parts AS p:{(x, y)}, tags AS t:map[];
DESCRIBE r;
--> r: {text: chararray,same: int,top: (a: double,b: chararray),p: {part: (x: chararray,y: int)},t: map[int]}
DUMP r;
--> (1,1,(2.0,red),{(nut,3),(bolt,1),(nut,3)},[w#4])
--> (2,2,,,)
--> (3,3,(5.0,),{},[])
used = FOREACH r GENERATE top.a, SUM(p.y), t#'w' + 1;
DUMP used;
--> (2.0,7,5)
--> (,,)
--> (5.0,,)
