-- A folder's suffix compresses its parts, in every text format.
--! differs Pig knows no .zst, and its JsonStorage ignores the suffix
--! file in.txt
--| a
rows = LOAD 'in.txt' AS (s:chararray);
STORE rows INTO 'json.zst' USING JsonStorage();
STORE rows INTO 'csv.gz' USING CSVExcelStorage();
json = LOAD 'json.zst/part-m-00000.zst' USING JsonLoader();
DUMP json;
--> (a)
csv = LOAD 'csv.gz/part-m-00000.gz' USING CSVLoader();
DUMP csv;
--> (a)
