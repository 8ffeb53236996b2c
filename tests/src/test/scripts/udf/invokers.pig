-- Dynamic invokers call static methods, and the methods of their first argument.
--! file pigs.csv
--| ann,sow,70
--| bo,boar,91
--| cyril,boar,84
--| ,sow,
pigs = LOAD 'pigs.csv' USING PigStorage(',') AS (name:chararray, sex:chararray, kg:int);
DEFINE hex InvokeForString('java.lang.Integer.toHexString', 'int');
DEFINE parse InvokeForLong('java.lang.Long.parseLong', 'String int');
DEFINE upper InvokeForString('java.lang.String.toUpperCase', 'String', 'false');
called = FOREACH (FILTER pigs BY kg > 0) GENERATE hex(kg), parse('ff', 16), upper(name);
DUMP called;
--> (46,255,ANN)
--> (5b,255,BO)
--> (54,255,CYRIL)
