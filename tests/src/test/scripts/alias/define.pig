-- DEFINE names a function or a loader, with its arguments.
--! file in.txt
--| a|b
DEFINE Bars org.apache.pig.builtin.PigStorage('\\x7c');
DEFINE shout UPPER();
letters = LOAD 'in.txt' USING Bars AS (x:chararray, y:chararray);
r = FOREACH letters GENERATE shout(x), y;
DUMP r;
--> (A,b)
lines = LOAD 'in.txt' USING TextLoader();
DUMP lines;
--> (a|b)
