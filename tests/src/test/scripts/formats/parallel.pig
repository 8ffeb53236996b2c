-- Every format gives the same rows when its files are cut into splits.
--! differs Pig needs Piggybank's package
--! args -D default_parallel=3
--! file in.txt
--| 1	a,b
--| 2	"c"
--| 3	d
rows = LOAD 'in.txt' AS (n:int, s:chararray);
STORE rows INTO 'csv.bz2' USING CSVExcelStorage(',', 'NO_MULTILINE', 'UNIX', 'WRITE_OUTPUT_HEADER');
STORE rows INTO 'json' USING JsonStorage();
STORE rows INTO 'bin' USING BinStorage();
csv = LOAD 'csv.bz2' USING CSVExcelStorage(',', 'NO_MULTILINE', 'UNIX', 'SKIP_INPUT_HEADER') AS (n:int, s:chararray);
json = LOAD 'json' USING JsonLoader();
bin = LOAD 'bin' USING BinStorage() AS (n:int, s:chararray);
together = UNION csv, json, bin;
grouped = GROUP together BY (n, s);
counts = FOREACH grouped GENERATE FLATTEN(group), COUNT(together);
DUMP counts;
--> (2,"c",3)
--> (1,a,b,3)
--> (3,d,3)
