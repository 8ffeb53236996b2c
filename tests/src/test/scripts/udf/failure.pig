-- A failure names the line, the function, its arguments and the function's own frames.
--! jar udfs
REGISTER udfs.jar;
--! file pigs.csv
--| ann,sow,70
--| bo,boar,91
--| cyril,boar,84
--| ,sow,
pigs = LOAD 'pigs.csv' USING PigStorage(',') AS (name:chararray, sex:chararray, kg:int);
weights = FOREACH pigs GENERATE farm.Parse(name);
DUMP weights;
--> failure.pig:10:33: error FUNCTION_FAILED: farm.Parse failed: NumberFormatException: For input string: "ann" in pigs.csv, line 1
-->   10 | weights = FOREACH pigs GENERATE farm.Parse(name);
-->      |                                 ^^^^^^^^^^^^^^^^
-->   it was given (ann)
-->   reported as IOException: not a weight
-->   at farm.Parse.exec(Parse.java:11)
-->   at farm.Parse.exec(Parse.java:7)
