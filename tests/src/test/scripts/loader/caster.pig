-- A bytearray is cast by the loader that it came from, however much later.
--! jar storage
REGISTER storage.jar;
--! file n.csv
--| a,10,[k#20]
--| a,1f,[k#21]
--| b,11,[j#22]
--| b,zz,[k#23]
--! file m.csv
--| a,10
--| b,30
typed = LOAD 'n.csv' USING barn.Hex() AS (key:chararray, n:int);
DUMP typed;
--> (a,16)
--> (a,31)
--> (b,17)
--> (b,)
hex = LOAD 'n.csv' USING barn.Hex() AS (key:chararray, n, m:map[]);
plain = LOAD 'm.csv' USING PigStorage(',') AS (key:chararray, n);
both = JOIN hex BY key, plain BY key;
grouped = GROUP both BY hex::key;
flat = FOREACH grouped GENERATE FLATTEN(both);
late = FOREACH flat GENERATE (int) hex::n, (int) plain::n, (int) m#'k', (hex::key == 'a' ? hex::n : hex::n) + 1;
DUMP late;
--> (16,10,32,17)
--> (31,10,33,32)
--> (17,30,,18)
--> (,30,35,)
nested = FOREACH (GROUP hex BY key) { big = FILTER hex BY n > 16; GENERATE group, COUNT(big), (bag{tuple(int)}) hex.n; };
DUMP nested;
--> (a,1,{(31),(16)})
--> (b,1,{(),(17)})
untyped = LOAD 'm.csv' USING barn.Hex();
keys = FOREACH (GROUP untyped BY $1) GENERATE (int) group;
DUMP keys;
--> (16)
--> (48)
