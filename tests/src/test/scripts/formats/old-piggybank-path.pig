-- A script that registers Piggybank where it no longer lies still reads its CSV.
--! differs Pig stops at the missing jar
--! file in.csv
--| "a,b",1
REGISTER /usr/lib/pig-0.12/piggybank.jar;
DEFINE CSV org.apache.pig.piggybank.storage.CSVLoader();
rows = LOAD 'in.csv' USING CSV AS (s:chararray, n:int);
DUMP rows;
--> (a,b,1)
