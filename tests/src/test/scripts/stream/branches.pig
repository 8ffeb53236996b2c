-- Commands in a row, on the branches of a relation, after a UNION and on both sides of a JOIN.
--! file pigs.tsv
--| bob	90
--| ann	70
--| cid	
--| ann	20
pigs = LOAD 'pigs.tsv' AS (name:chararray, kg:int);
loud = STREAM pigs THROUGH `tr a-z A-Z` AS (name:chararray, kg:int);
quiet = STREAM loud THROUGH `tr A-Z a-z` AS (name:chararray, kg:int);
joined = JOIN loud BY kg, quiet BY kg USING 'replicated';
DUMP joined;
--> (BOB,90,bob,90)
--> (ANN,70,ann,70)
--> (ANN,20,ann,20)
both = UNION pigs, quiet;
names = STREAM both THROUGH `cut -f 1`;
DUMP names;
--> (bob)
--> (ann)
--> (cid)
--> (ann)
--> (bob)
--> (ann)
--> (cid)
--> (ann)
