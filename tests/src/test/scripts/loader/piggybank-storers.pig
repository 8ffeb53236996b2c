-- Piggybank's storers, from its released jar.
--! file pigs.csv
--| ann,sow,70
--| bo,boar,91
--| cyril,boar,84
pigs = LOAD 'pigs.csv' USING PigStorage(',') AS (name:chararray, sex:chararray, kg:int);
STORE pigs INTO 'by-sex' USING org.apache.pig.piggybank.storage.MultiStorage('by-sex', '1', 'none', ';');
STORE pigs INTO 'fixed' USING org.apache.pig.piggybank.storage.FixedWidthStorer('1-6,7-11,12-14', 'WRITE_HEADER');
STORE pigs INTO 'indexed' USING org.apache.pig.piggybank.storage.IndexedStorage(',', '0');
exec;
boars = LOAD 'by-sex/boar' USING PigStorage(';', '-tagFile');
DUMP boars;
--> (boar-0,000,bo,boar,91)
--> (boar-0,000,cyril,boar,84)
fixed = LOAD 'fixed' USING TextLoader();
DUMP fixed;
--> (  name  sex kg)
--> (   ann  sow 70)
--> (    bo boar 91)
--> ( cyril boar 84)
indexed = LOAD 'indexed' USING org.apache.pig.piggybank.storage.IndexedStorage(',', '0') AS (name:chararray, sex, kg:int);
joined = JOIN pigs BY name, indexed BY name USING 'merge-sparse';
DUMP joined;
--> (ann,sow,70,ann,sow,70)
--> (bo,boar,91,bo,boar,91)
--> (cyril,boar,84,cyril,boar,84)
