-- With YES_MULTILINE a field may hold line breaks, which are read as LF and written as asked.
--! bytes notes.csv
--| 1;"two\x0D\x0Alines";x\x0D\x0A2;"""a;b""";\x0D\x0A
notes = LOAD 'notes.csv' USING org.apache.pig.piggybank.storage.CSVExcelStorage('\u003B', 'YES_MULTILINE') AS (id:int, note:chararray, mark:chararray);
shown = FOREACH notes GENERATE id, REPLACE(note, '\n', '/'), mark;
DUMP shown;
--> (1,two/lines,x)
--> (2,"a;b",)
more = FOREACH notes GENERATE id + 1, note, TOTUPLE(id, mark) AS pair, TOMAP('k', id) AS tags;
STORE more INTO 'out' USING org.apache.pig.piggybank.storage.CSVExcelStorage(',', 'YES_MULTILINE', 'WINDOWS', 'WRITE_OUTPUT_HEADER');
lines = LOAD 'out' USING TextLoader();
DUMP lines;
--> (val_0,note,pair,tags)
--> (2,"two)
--> (lines","(1,x)",{k=1})
--> (3,"""a;b""","(2,)",{k=2})
