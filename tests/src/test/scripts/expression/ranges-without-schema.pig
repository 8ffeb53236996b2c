-- Without a schema, only a range with both ends has a known number of fields.
--! file raw.csv
--| b,10,x
--| a,9
--| b,10,x
--| c,,y,z
raw = LOAD 'raw.csv' USING PigStorage(',');
closed = FOREACH raw GENERATE $1 .. $2;
DESCRIBE closed;
--> closed: {bytearray,bytearray}
DUMP closed;
--> (10,x)
--> (9,)
--> (10,x)
--> (,y)
open = FOREACH raw GENERATE $2 .., 'end', *, TOTUPLE($1 ..);
DESCRIBE open;
--> Schema for open unknown.
DUMP open;
--> (x,end,b,10,x,(10,x))
--> (end,a,9,(9))
--> (x,end,b,10,x,(10,x))
--> (y,z,end,c,,y,z,(,y,z))
