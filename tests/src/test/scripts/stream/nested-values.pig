-- Tuples, bags and maps go to a command as text, and AS reads them back.
--! file pigs.tsv
--| bob	90
--| ann	70
--| cid	
--| ann	20
pigs = LOAD 'pigs.tsv' AS (name:chararray, kg:int);
heavy = FILTER pigs BY kg > 50;
sent = FOREACH (GROUP heavy BY name) GENERATE heavy, TOMAP('k', group), TOTUPLE(1, 2.5);
back = STREAM sent THROUGH `cat` AS (rows:{(name:chararray, kg:int)}, m:map[], t:(a:int, b:float));
used = FOREACH back GENERATE SUM(rows.kg), m#'k', t.b;
DUMP used;
--> (70,ann,2.5)
--> (90,bob,2.5)
