-- A stored filter is read by the statements after exec.
--! file words.txt
--| ant
--| bee
--| cat
DEFINE build BuildBloom('jenkins', '100', '0.001');
a = LOAD 'words.txt' AS (word:chararray);
g = GROUP (FILTER a BY word != 'bee') ALL;
filters = FOREACH g GENERATE build($1.word);
STORE filters INTO 'filter';
exec;
DEFINE known Bloom('filter');
b = FILTER a BY known(word);
DUMP b;
--> (ant)
--> (cat)
