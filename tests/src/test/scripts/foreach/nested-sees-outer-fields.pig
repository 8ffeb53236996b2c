-- A nested operator can read the fields of the row that holds its bag.
--! differs Pig finds no field 'id' inside the FILTER.
--! file boxes.txt
--| 1;(2,red);{(nut,3),(bolt,1),(nut,3)};[w#4]
--| 2;;;
--| 3;(5,);{};[]
boxes = LOAD 'boxes.txt' USING PigStorage(';')
  AS (id:int, lid:(size:int, color:chararray), parts:{part:(what:chararray, n:int)}, tags:map[int]);
r = FOREACH boxes {
  more = FILTER parts BY n > id;
  first = LIMIT parts id;
  GENERATE id, more, COUNT(first);
};
DUMP r;
--> (1,{(nut,3),(nut,3)},1)
--> (2,{},0)
--> (3,{},0)
