-- A blank line is no row of a table, but it is a null where a line is one field.
--! differs Pig makes a row of nulls of every blank line
--! bytes table.csv
--| \x0A1,a\x0D\x0A\x0D\x0A  \x0A,\x0A\x0A
--! bytes list.txt
--| a\x0A\x0A
typed = LOAD 'table.csv' USING PigStorage(',') AS (n:int, s:chararray);
DUMP typed;
--> (1,a)
--> (,)
untyped = LOAD 'table.csv' USING CSVExcelStorage();
DUMP untyped;
--> (1,a)
--> (,)
list = LOAD 'list.txt';
DUMP list;
--> (a)
--> ()
