-- Functions with constructor arguments, overloads and declared schemas, and a FilterFunc.
--! jar udfs
REGISTER udfs.jar;
--! file pigs.csv
--| ann,sow,70
--| bo,boar,91
--| cyril,boar,84
--| ,sow,
pigs = LOAD 'pigs.csv' USING PigStorage(',') AS (name:chararray, sex:chararray, kg:int);
DEFINE ask farm.Shout('?');
said = FOREACH pigs GENERATE farm.Shout(name), ask(sex) AS asked, farm.Twice(name) AS names, farm.Twice(kg) + 1 AS kgs, farm.Fibber();
DESCRIBE said;
--> said: {shout: chararray,asked: chararray,names: chararray,kgs: long,n: long}
DUMP said;
--> (ANN!,SOW?,annann,141,7)
--> (BO!,BOAR?,bobo,183,7)
--> (CYRIL!,BOAR?,cyrilcyril,169,7)
--> (,SOW?,,,7)
even = FILTER pigs BY farm.IsEven(kg) AND name != 'ann';
DUMP even;
--> (cyril,boar,84)
