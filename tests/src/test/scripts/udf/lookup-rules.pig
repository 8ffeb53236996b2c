-- A jar is found by a glob below its use, and a class by the import list.
--! differs Pig reads the import list only when it starts
--! jar udfs
SET udf.import.list 'farm:org.apache.pig.piggybank.evaluation.string';
--! file pigs.csv
--| ann,sow,70
--| bo,boar,91
--| cyril,boar,84
--| ,sow,
pigs = LOAD 'pigs.csv' USING PigStorage(',') AS (name:chararray, sex:chararray, kg:int);
said = FOREACH (LIMIT pigs 1) GENERATE Shout(name), Reverse(name), SIZE(name);
REGISTER 'u*.jar';
DUMP said;
--> (ANN!,nna,3)
