-- Line ends of any kind, blank lines and no last line end. Without rows, no command starts.
--! file pigs.tsv
--| bob	90
--| ann	70
--| cid	
--| ann	20
pigs = LOAD 'pigs.tsv' AS (name:chararray, kg:int);
odd = STREAM pigs THROUGH `awk 'END { printf "a\\r\\nb\\rc\\n\\n\\td\\t\\ne" }'`;
DUMP odd;
--> (a)
--> (b)
--> (c)
--> ()
--> (,d,)
--> (e)
none = FILTER pigs BY kg > 1000;
counted = STREAM none THROUGH `wc -l`;
DUMP counted;
lines = STREAM pigs THROUGH `cut 
  -f 1`;
DUMP lines;
--> (bob)
--> (ann)
--> (cid)
--> (ann)
