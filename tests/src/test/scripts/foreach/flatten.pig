-- An empty bag or map drops the row, and a null one is padded.
--! file boxes.txt
--| 1;(2,red);{(nut,3),(bolt,1),(nut,3)};[w#4]
--| 2;;;
--| 3;(5,);{};[]
boxes = LOAD 'boxes.txt' USING PigStorage(';')
  AS (id:int, lid:(size:int, color:chararray), parts:{part:(what:chararray, n:int)}, tags:map[int]);
tuples = FOREACH boxes GENERATE FLATTEN(lid), FLATTEN(id);
DESCRIBE tuples;
--> tuples: {lid::size: int,lid::color: chararray,id: int}
DUMP tuples;
--> (2,red,1)
--> (,,2)
--> (5,,3)
maps = FOREACH boxes GENERATE id, FLATTEN(tags);
DESCRIBE maps;
--> maps: {id: int,tags::key: chararray,tags::value: int}
DUMP maps;
--> (1,w,4)
--> (2,,)
pairs = FOREACH boxes GENERATE FLATTEN(parts.what), id, FLATTEN(parts);
DESCRIBE pairs;
--> pairs: {null::what: chararray,id: int,parts::what: chararray,parts::n: int}
DUMP pairs;
--> (nut,1,nut,3)
--> (nut,1,bolt,1)
--> (nut,1,nut,3)
--> (bolt,1,nut,3)
--> (bolt,1,bolt,1)
--> (bolt,1,nut,3)
--> (nut,1,nut,3)
--> (nut,1,bolt,1)
--> (nut,1,nut,3)
--> (,2,,)
