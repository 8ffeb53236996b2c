-- Each direction has its own delimiter, and a command may read and write files.
--! file pigs.tsv
--| bob	90
--| ann	70
--| cid	
--| ann	20
pigs = LOAD 'pigs.tsv' AS (name:chararray, kg:int);
DEFINE commas `cat` INPUT(stdin USING PigStreaming(','));
one = STREAM pigs THROUGH commas;
DUMP one;
--> (bob,90)
--> (ann,70)
--> (cid,)
--> (ann,20)
DEFINE colons `tr , :` INPUT(stdin USING PigStreaming(',')) OUTPUT(stdout USING org.apache.pig.builtin.PigStreaming(':'));
two = STREAM pigs THROUGH colons AS (name, kg:int);
DUMP two;
--> (bob,90)
--> (ann,70)
--> (cid,)
--> (ann,20)
DEFINE files `sort -o sorted.tmp rows.tmp` INPUT('rows.tmp' USING PigStreaming('\u0001')) OUTPUT('sorted.tmp' USING PigStreaming('\u0001'));
three = STREAM pigs THROUGH files;
DUMP three;
--> (ann,20)
--> (ann,70)
--> (bob,90)
--> (cid,)
