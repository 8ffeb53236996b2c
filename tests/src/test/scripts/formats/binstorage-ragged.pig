-- Rows that are longer or shorter than the first are stored again as they are.
--! file in.txt
--| a,b
--| c,d,e
--| f
rows = LOAD 'in.txt' USING PigStorage(',');
STORE rows INTO 'out' USING BinStorage();
exec;
again = LOAD 'out' USING BinStorage();
DUMP again;
--> (a,b)
--> (c,d,e)
--> (f)
sorted = ORDER again BY $0 DESC;
DUMP sorted;
--> (f)
--> (c,d,e)
--> (a,b)
