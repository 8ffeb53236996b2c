-- A field after a tuple of the wrong size keeps its value.
--! differs Pig gives 'id' the tuple's third member.
--! file lines.txt
--| 7;a b c
lines = LOAD 'lines.txt' USING PigStorage(';') AS (id:chararray, line:chararray);
named = FOREACH lines GENERATE FLATTEN(STRSPLIT(line, ' ')) AS (x, y), id;
r = FOREACH named GENERATE y, id;
DUMP r;
--> (b,7)
