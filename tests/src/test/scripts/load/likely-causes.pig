-- Pig's results stand, and a warning names the likely cause with its file and line.
--! warnings
--! bytes sales.csv
--| Sales in May\x0AItem|Price|Day\x0Acaf\xE9|1,50|2020-05-17\x0Atea|"2"|17.05.2020\x0Amilk\x0A
--! file names.csv
--| name,city
--| ann,Oslo
sales = LOAD 'sales.csv' USING PigStorage('|') AS (what:chararray, cost:double, sold:datetime);
DUMP sales;
--> (Sales in May,,)
--> (Item,,)
--> (caf�,,2020-05-17T00:00:00.000Z)
--> (tea,,)
--> (milk,,)
names = LOAD 'names.csv' USING PigStorage(',') AS (name:chararray, city:chararray);
DUMP names;
--> (name,city)
--> (ann,Oslo)
tabbed = LOAD 'names.csv' AS (name:chararray, city:chararray);
DUMP tabbed;
--> (name,city,)
--> (ann,Oslo,)
--> likely-causes.pig:8:9: warning TITLE_ROW: a title above the table was read as a row; remove it from the file, or FILTER it out
-->   8 | sales = LOAD 'sales.csv' USING PigStorage('|') AS (what:chararray, cost:double, sold:datetime);
-->     |         ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
-->   once: 'Sales in May' in sales.csv, line 1
--> likely-causes.pig:8:9: warning HEADER_ROW: a line that looks like a header was read as a row; CSVExcelStorage's SKIP_INPUT_HEADER or a FILTER drops it
-->   8 | sales = LOAD 'sales.csv' USING PigStorage('|') AS (what:chararray, cost:double, sold:datetime);
-->     |         ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
-->   once: 'Item|Price|Day' in sales.csv, line 2
--> likely-causes.pig:8:52: warning INVALID_UTF8: text is not UTF-8, and its unreadable bytes became U+FFFD; save the file as UTF-8
-->   8 | sales = LOAD 'sales.csv' USING PigStorage('|') AS (what:chararray, cost:double, sold:datetime);
-->     |                                                    ^^^^^^^^^^^^^^
-->   once: 'caf�' in sales.csv, line 3
--> likely-causes.pig:8:68: warning DECIMAL_COMMA: a number with a comma became null; load it as a chararray, and REPLACE its decimal comma or its separators
-->   8 | sales = LOAD 'sales.csv' USING PigStorage('|') AS (what:chararray, cost:double, sold:datetime);
-->     |                                                                    ^^^^^^^^^^^
-->   once: '1,50' in sales.csv, line 3
--> likely-causes.pig:8:68: warning QUOTED_VALUE: a value in quotes became null; CSVExcelStorage takes the quotes off
-->   8 | sales = LOAD 'sales.csv' USING PigStorage('|') AS (what:chararray, cost:double, sold:datetime);
-->     |                                                                    ^^^^^^^^^^^
-->   once: '"2"' in sales.csv, line 4
--> likely-causes.pig:8:81: warning DATE_SPELLING: a date that is not written like 2020-05-17 became null; load it as a chararray, and give ToDate its format
-->   8 | sales = LOAD 'sales.csv' USING PigStorage('|') AS (what:chararray, cost:double, sold:datetime);
-->     |                                                                                 ^^^^^^^^^^^^^
-->   once: '17.05.2020' in sales.csv, line 4
--> likely-causes.pig:8:9: warning SHORT_ROW: a line has fewer fields than the schema, and the rest are null; check the delimiter
-->   8 | sales = LOAD 'sales.csv' USING PigStorage('|') AS (what:chararray, cost:double, sold:datetime);
-->     |         ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
-->   once: 'milk' in sales.csv, line 5
--> likely-causes.pig:15:9: warning HEADER_ROW: a line that looks like a header was read as a row; CSVExcelStorage's SKIP_INPUT_HEADER or a FILTER drops it
-->   15 | names = LOAD 'names.csv' USING PigStorage(',') AS (name:chararray, city:chararray);
-->      |         ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
-->   once: 'name,city' in names.csv, line 1
--> likely-causes.pig:19:10: warning NO_DELIMITER: the delimiter never occurs, so each line is one field; name the file's own, as in PigStorage(',')
-->   19 | tabbed = LOAD 'names.csv' AS (name:chararray, city:chararray);
-->      |          ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
-->   once: 'name,city' in names.csv, line 1
