-- DISTINCT compares whole rows, and the ends of LIMIT and SAMPLE keep all rows or none.
--! file raw.csv
--| b,10,x
--| a,9
--| b,10,x
--| c,,y,z
raw = LOAD 'raw.csv' USING PigStorage(',');
different = DISTINCT raw PARALLEL 2;
DUMP different;
--> (c,,y,z)
--> (a,9)
--> (b,10,x)
every = SAMPLE (LIMIT raw 2 + 2) 1.0;
DUMP every;
--> (a,9)
--> (b,10,x)
--> (b,10,x)
--> (c,,y,z)
none = SAMPLE raw 0.0;
DUMP none;
