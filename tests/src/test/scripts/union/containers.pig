-- Members that disagree become unknown, and are not converted.
--! file boxes.txt
--| 1;(2,red);{(nut,3),(bolt,1),(nut,3)};[w#4]
--| 2;;;
--| 3;(5,);{};[]
boxes = LOAD 'boxes.txt' USING PigStorage(';')
  AS (id:int, lid:(size:int, color:chararray), parts:{part:(what:chararray, n:int)}, tags:map[int]);
same = FOREACH boxes GENERATE lid, parts;
other = FOREACH boxes GENERATE (1.5, 'x'), {('y', 2)};
r = UNION same, other;
DESCRIBE r;
--> r: {lid: (),parts: {part: (what: chararray,n: int)}}
DUMP r;
--> ((2,red),{(nut,3),(bolt,1),(nut,3)})
--> (,)
--> ((5,),{})
--> ((1.5,x),{(y,2)})
--> ((1.5,x),{(y,2)})
--> ((1.5,x),{(y,2)})
