-- An AS with types fits each line to the schema. One with only names leaves the line as it is.
--! file pigs.tsv
--| bob	90
--| ann	70
--| cid	
--| ann	20
pigs = LOAD 'pigs.tsv' AS (name:chararray, kg:int);
plain = STREAM pigs THROUGH `cat`;
DESCRIBE plain;
--> Schema for plain unknown.
DUMP plain;
--> (bob,90)
--> (ann,70)
--> (cid,)
--> (ann,20)
typed = STREAM pigs THROUGH `cat` AS (name:chararray, kg:double, more:int);
DESCRIBE typed;
--> typed: {name: chararray,kg: double,more: int}
DUMP typed;
--> (bob,90.0,)
--> (ann,70.0,)
--> (cid,,)
--> (ann,20.0,)
narrow = STREAM pigs THROUGH `cat` AS (name);
DUMP narrow;
--> (bob,90)
--> (ann,70)
--> (cid,)
--> (ann,20)
wide = STREAM pigs THROUGH `cat` AS (a, b, c);
DUMP wide;
--> (bob,90)
--> (ann,70)
--> (cid,)
--> (ann,20)
halves = FOREACH plain GENERATE $1 / 2;
DUMP halves;
--> (45)
--> (35)
--> ()
--> (10)
named = FOREACH wide GENERATE c, a;
DUMP named;
--> (,bob)
--> (,ann)
--> (,cid)
--> (,ann)
kept = FILTER narrow BY name == 'bob';
DUMP kept;
--> (bob,90)
