-- A command must write the file that OUTPUT names.
--! file pigs.tsv
--| bob	90
--| ann	70
--| cid	
--| ann	20
pigs = LOAD 'pigs.tsv' AS (name:chararray, kg:int);
DEFINE idle `cat` OUTPUT('result');
a = STREAM pigs THROUGH idle;
DUMP a;
--> missing-output.pig:9:5: error COMMAND_FAILED: `cat` wrote no file 'result', which OUTPUT names
-->   9 | a = STREAM pigs THROUGH idle;
-->     |     ^^^^^^^^^^^^^^^^^^^^^^^^
