-- Names alone do not fit a tuple to their number, but a type does.
--! file lines.txt
--| a 1 extra
--| b
--|
lines = LOAD 'lines.txt' AS (line:chararray);
unnamed = FOREACH lines GENERATE FLATTEN(STRSPLIT(line, ' ')), 'end';
DESCRIBE unnamed;
--> Schema for unnamed unknown.
DUMP unnamed;
--> (a,1,extra,end)
--> (b,end)
--> (,end)
named = FOREACH lines GENERATE FLATTEN(STRSPLIT(line, ' ')) AS (word, n);
DUMP named;
--> (a,1,extra)
--> (b)
--> (,)
typed = FOREACH lines GENERATE FLATTEN(STRSPLIT(line, ' ')) AS (word, n:int);
DUMP typed;
--> (a,1)
--> (b,)
--> (,)
