-- An only key that is a null tuple becomes a tuple of one null, in the rows too.
--! file left.txt
--| (1,2);a
--| ;b
--| ;c
--! file right.txt
--| (1,2);x
--| ;y
l = LOAD 'left.txt' USING PigStorage(';') AS (t:(i:int, j:int), s:chararray);
r = LOAD 'right.txt' USING PigStorage(';') AS (t:(i:int, j:int), s:chararray);
grouped = GROUP l BY t;
DUMP grouped;
--> ((),{((),c),((),b)})
--> ((1,2),{((1,2),a)})
both = COGROUP l BY t, r BY t;
DUMP both;
--> ((),{((),c),((),b)},{})
--> ((),{},{((),y)})
--> ((1,2),{((1,2),a)},{((1,2),x)})
joined = JOIN l BY t FULL OUTER, r BY t;
DUMP joined;
--> ((),c,,)
--> ((),b,,)
--> (,,(),y)
--> ((1,2),a,(1,2),x)
