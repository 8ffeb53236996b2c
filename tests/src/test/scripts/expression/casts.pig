-- A cast keeps its operand's name, and converts the members of a container.
--! file boxes.txt
--| 1;(2,red);{(nut,3),(bolt,1),(nut,3)};[w#4]
--| 2;;;
--| 3;(5,);{};[]
boxes = LOAD 'boxes.txt' USING PigStorage(';')
  AS (id:int, lid:(size:int, color:chararray), parts:{part:(what:chararray, n:int)}, tags:map[int]);
r = FOREACH boxes GENERATE (chararray) id, (tuple(double, chararray)) lid, (bag{tuple(chararray, float)}) parts, (map[double]) tags;
DESCRIBE r;
--> r: {id: chararray,lid: (double,chararray),parts: {(chararray,float)},tags: map[double]}
DUMP r;
--> (1,(2.0,red),{(nut,3.0),(bolt,1.0),(nut,3.0)},[w#4.0])
--> (2,,,)
--> (3,(5.0,),{},[])
text = LOAD 'boxes.txt' USING PigStorage(';');
parsed = FOREACH text GENERATE (long) $0, (tuple(int, chararray)) $1, (bag{}) $2, $3#'w';
DESCRIBE parsed;
--> parsed: {long,(int,chararray),{()},bytearray}
DUMP parsed;
--> (1,(2,red),{(nut,3),(bolt,1),(nut,3)},4)
--> (2,,,)
--> (3,(5,),{},)
