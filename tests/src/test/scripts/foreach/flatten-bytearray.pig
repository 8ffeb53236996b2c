-- A field of unknown type is flattened as whatever it turns out to hold.
--! file boxes.txt
--| 1;(2,red);{(nut,3),(bolt,1),(nut,3)};[w#4]
--| 2;;;
--| 3;(5,);{};[]
boxes = LOAD 'boxes.txt' USING PigStorage(';')
  AS (id:int, lid:(size:int, color:chararray), parts:{part:(what:chararray, n:int)}, tags:map[int]);
--! file raw.csv
--| b,10,x
--| a,9
--| b,10,x
--| c,,y,z
raw = LOAD 'raw.csv' USING PigStorage(',');
none = FILTER raw BY $0 == 'none';
mixed = UNION boxes, none;
r = FOREACH mixed GENERATE $0, FLATTEN($1), FLATTEN($2);
DESCRIBE r;
--> r: {bytearray,bytearray,bytearray}
DUMP r;
--> (1,2,red,nut,3)
--> (1,2,red,bolt,1)
--> (1,2,red,nut,3)
--> (2,,)
members = FOREACH mixed GENERATE $1.$1;
DUMP members;
--> (red)
--> ()
--> ()
