-- A function's warnings are counted, and Piggybank is found although its path is gone.
--! differs Pig fails at a REGISTER whose file is missing
--! warnings
--! jar udfs
REGISTER udfs.jar;
REGISTER /usr/lib/gone/piggybank.jar;
--! file pigs.csv
--| ann,sow,70
--| bo,boar,91
--| cyril,boar,84
--| ,sow,
pigs = LOAD 'pigs.csv' USING PigStorage(',') AS (name:chararray, sex:chararray, kg:int);
said = FOREACH pigs GENERATE farm.Shout(name), org.apache.pig.piggybank.evaluation.string.Reverse(sex);
DUMP said;
--> (ANN!,wos)
--> (BO!,raob)
--> (CYRIL!,raob)
--> (,wos)
--> warnings.pig:6:10: warning MISSING_INPUT: there is no file '/usr/lib/gone/piggybank.jar', so the Piggybank and DataFu that come with Pannage are used
-->   6 | REGISTER /usr/lib/gone/piggybank.jar;
-->     |          ^^^^^^^^^^^^^^^^^^^^^^^^^^^
--> warnings.pig:13:30: warning FUNCTION_WARNING: a function gave a warning
-->   13 | said = FOREACH pigs GENERATE farm.Shout(name), org.apache.pig.piggybank.evaluation.string.Reverse(sex);
-->      |                              ^^^^^^^^^^^^^^^^
-->   once: 'nothing to shout' in pigs.csv, line 4
