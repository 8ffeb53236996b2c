-- A seed fixes RANDOM, and UniqueID differs in each row.
--! file chance.txt
--| 1
--| 2
--| 3
DEFINE seeded RANDOM('42');
a = LOAD 'chance.txt' USING PigStorage('|') AS (id:int);
b = FOREACH a GENERATE id, seeded(), (RANDOM() < 1.0 ? 1 : 0), (RANDOM() == RANDOM() ? 1 : 0);
DUMP b;
--> (1,0.7275636800328681,1,0)
--> (2,0.6832234717598454,1,0)
--> (3,0.30871945533265976,1,0)
ids = FOREACH a GENERATE UniqueID();
DESCRIBE ids;
--> ids: {uniqueid: chararray}
once = DISTINCT ids;
g = GROUP once ALL;
c = FOREACH g GENERATE COUNT(once);
DUMP c;
--> (3)
