-- The dot reads tuples and bags, and '#' maps. A null bag stays null.
--! file boxes.txt
--| 1;(2,red);{(nut,3),(bolt,1),(nut,3)};[w#4]
--| 2;;;
--| 3;(5,);{};[]
boxes = LOAD 'boxes.txt' USING PigStorage(';')
  AS (id:int, lid:(size:int, color:chararray), parts:{part:(what:chararray, n:int)}, tags:map[int]);
r = FOREACH boxes GENERATE lid.color, lid.$0, lid.(color, size), parts.n, parts.($1, what), tags#'w', tags#'none';
DESCRIBE r;
--> r: {color: chararray,size: int,lid_color_size: (color: chararray,size: int),{(n: int)},{(n: int,what: chararray)},int,int}
DUMP r;
--> (red,2,(red,2),{(3),(1),(3)},{(3,nut),(1,bolt),(3,nut)},4,)
--> (,,(,),,,,)
--> (,5,(,5),{},{},,)
