-- Quotes hide delimiters and double themselves. An empty field is empty text; CSVLoader drops a last one.
--! file parts.csv
--| id,label,price
--| 1,"washer, flat",0.25
--| 2,"3"" nail",
--| 3,,"2"
--| id,label,price
--| 4, "a,b"
parts = LOAD 'parts.csv' USING org.apache.pig.piggybank.storage.CSVExcelStorage(',', 'NO_MULTILINE', 'UNIX', 'SKIP_INPUT_HEADER')
    AS (id:int, label:chararray, price:double);
sizes = FOREACH parts GENERATE id, label, SIZE(label), price;
DUMP sizes;
--> (1,washer, flat,12,0.25)
--> (2,3" nail,7,)
--> (3,,0,2.0)
--> (4, a,b,4,)
plain = LOAD 'parts.csv' USING org.apache.pig.piggybank.storage.CSVLoader();
widths = FOREACH plain GENERATE $0, SIZE(TOTUPLE(*));
DUMP widths;
--> (id,3)
--> (1,3)
--> (2,2)
--> (3,3)
--> (id,3)
--> (4,2)
