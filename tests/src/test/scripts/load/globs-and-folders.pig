-- Folders are read to any depth, and names that start with _ or . are skipped.
--! file logs/a.txt
--| 1
--! file logs/old/b.txt
--| 2
--! file logs/_SUCCESS
--| 3
--! file logs/.notes
--| 4
--! file more c.txt
--| 5
everything = LOAD 'logs' USING PigStorage(',', '-tagFile');
DUMP everything;
--> (b.txt,2)
--> (a.txt,1)
some = LOAD 'logs/{a,z}.txt,more [a-c].*,logs/*/?.txt' AS (n:int);
DUMP some;
--> (1)
--> (5)
--> (2)
