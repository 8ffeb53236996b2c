-- A schema that STORE wrote is found by a later LOAD, through compression too.
--! file in.txt
--| 1;{(a),(b)}
rows = LOAD 'in.txt' USING PigStorage(';') AS (n:int, tags:{t:(tag:chararray)});
STORE rows INTO 'out.gz' USING PigStorage('|', '-schema');
cat out.gz/.pig_header;
--> n|tags
again = LOAD 'out.gz' USING PigStorage('|');
DESCRIBE again;
--> again: {n: int,tags: {t: (tag: chararray)}}
sums = FOREACH again GENERATE n + 1, COUNT(tags);
DUMP sums;
--> (2,2)
