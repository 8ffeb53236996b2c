-- Each nested operator gives an empty bag for a null one, and keeps the name of its tuples.
--! file boxes.txt
--| 1;(2,red);{(nut,3),(bolt,1),(nut,3)};[w#4]
--| 2;;;
--| 3;(5,);{};[]
boxes = LOAD 'boxes.txt' USING PigStorage(';')
  AS (id:int, lid:(size:int, color:chararray), parts:{part:(what:chararray, n:int)}, tags:map[int]);
r = FOREACH boxes {
  many = FILTER parts BY n > 1;
  names = parts.what;
  different = DISTINCT parts.what;
  sorted = ORDER parts BY n, what DESC;
  least = LIMIT sorted 1;
  doubled = FOREACH many GENERATE n * 2 AS twice;
  GENERATE id, many, names, different, least, doubled;
};
DESCRIBE r;
--> r: {id: int,many: {part: (what: chararray,n: int)},names: {part: (what: chararray)},different: {part: (what: chararray)},least: {part: (what: chararray,n: int)},doubled: {part: (twice: int)}}
DESCRIBE r::doubled;
--> r::doubled: {twice: int}
DUMP r;
--> (1,{(nut,3),(nut,3)},{(nut),(bolt),(nut)},{(bolt),(nut)},{(bolt,1)},{(6),(6)})
--> (2,{},{},{},{},{})
--> (3,{},{},{},{},{})
