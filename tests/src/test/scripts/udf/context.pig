-- Each call keeps what it put into the UDFContext, and the job has the settings of its start.
--! jar udfs
REGISTER udfs.jar;
--! file pigs.csv
--| ann,sow,70
--| bo,boar,91
--| cyril,boar,84
--| ,sow,
pigs = LOAD 'pigs.csv' USING PigStorage(',') AS (name:chararray, sex:chararray, kg:int);
recalled = FOREACH (LIMIT pigs 1) GENERATE farm.Recall(name) AS a, farm.Recall(kg) AS b;
SET farm.owner 'old mac';
DUMP recalled;
--> (name chararray old mac back,kg int old mac back)
