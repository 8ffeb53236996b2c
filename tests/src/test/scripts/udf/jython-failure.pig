-- A failure in Jython shows Python's frames.
--! file farm.py
--| def share(kg):
--|     return divide(kg, 0)
--| def divide(a, b):
--|     return a / b
REGISTER farm.py USING jython;
--! file pigs.csv
--| ann,sow,70
--| bo,boar,91
--| cyril,boar,84
--| ,sow,
pigs = LOAD 'pigs.csv' USING PigStorage(',') AS (name:chararray, sex:chararray, kg:int);
a = FOREACH pigs GENERATE share(kg);
DUMP a;
--> jython-failure.pig:14:27: error FUNCTION_FAILED: share failed: ZeroDivisionError: integer division or modulo by zero in pigs.csv, line 1
-->   14 | a = FOREACH pigs GENERATE share(kg);
-->      |                           ^^^^^^^^^
-->   it was given (70)
-->   at divide(farm.py:4)
-->   at share(farm.py:2)
