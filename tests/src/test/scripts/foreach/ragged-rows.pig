-- The members that AS did not name stay with the row through DISTINCT, GROUP, UNION and RANK.
--! file lines.txt
--| a 1 extra
--| a 1 other
--| a 1 other
--| b
lines = LOAD 'lines.txt' AS (line:chararray);
named = FOREACH lines GENERATE SIZE(line) AS length, FLATTEN(STRSPLIT(line, ' ')) AS (word, n);
different = DISTINCT named;
ranked = RANK different BY word;
DUMP ranked;
--> (1,9,a,1,other)
--> (1,9,a,1,extra)
--> (3,1,b)
single = FILTER named BY n IS NULL;
all_rows = UNION named, single;
groups = GROUP all_rows BY word;
r = FOREACH groups GENERATE group, all_rows, SUM(all_rows.length);
DUMP r;
--> (a,{(9,a,1,other),(9,a,1,other),(9,a,1,extra)},27)
--> (b,{(1,b),(1,b)},2)
