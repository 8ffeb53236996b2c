-- The rows of a relation without a schema keep their own sizes in a bag.
--! file raw.csv
--| b,10,x
--| a,9
--| b,10,x
--| c,,y,z
raw = LOAD 'raw.csv' USING PigStorage(',');
groups = GROUP raw BY $0;
r = FOREACH groups {
  different = DISTINCT raw;
  sorted = ORDER raw BY *;
  GENERATE group, different, sorted.$2, SUM(raw.$1);
};
DESCRIBE r;
--> r: {group: bytearray,different: {()},{(bytearray)},double}
DUMP r;
--> (a,{(a,9)},{()},9.0)
--> (b,{(b,10,x)},{(x),(x)},20.0)
--> (c,{(c,,y,z)},{(y)},)
