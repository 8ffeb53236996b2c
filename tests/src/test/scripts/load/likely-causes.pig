-- Pig's results stand, and a warning names the likely cause with its file and line.
--! warnings
--! bytes sales.csv
--| Sales in May\x0AItem|Price|Day\x0Acaf\xE9|1,50|2020-05-17\x0Atea|"2"|17.05.2020\x0Amilk\x0A
--! file names.csv
--| name,city
--| ann,Oslo
sales = LOAD 'sales.csv' USING PigStorage('|') AS (what:chararray, cost:double, sold:datetime);
DUMP sales;
names = LOAD 'names.csv' USING PigStorage(',') AS (name:chararray, city:chararray);
DUMP names;
tabbed = LOAD 'names.csv' AS (name:chararray, city:chararray);
DUMP tabbed;
