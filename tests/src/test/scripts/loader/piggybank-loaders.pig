-- Piggybank's loaders, from its released jar.
--! file pigs.xml
--| <farm><pig kg="70">ann</pig>
--| <pig>bo
--| </pig></farm>
xml = LOAD 'pigs.xml' USING org.apache.pig.piggybank.storage.XMLLoader('pig') AS (pig:chararray);
DUMP xml;
--> (<pig kg="70">ann</pig>)
--> (<pig>bo</pig>)
--! file pigs.txt
--| name  kg
--| ann   70
--| cyril 84
fixed = LOAD 'pigs.txt' USING org.apache.pig.piggybank.storage.FixedWidthLoader('1-6,7-8', 'SKIP_HEADER', 'name:chararray, kg:int');
DESCRIBE fixed;
--> fixed: {name: chararray,kg: int}
weights = FOREACH fixed GENERATE kg + 1;
DUMP weights;
--> (71)
--> (85)
matched = LOAD 'pigs.txt' USING org.apache.pig.piggybank.storage.MyRegExLoader('(\\w+) +(\\d+)') AS (name:chararray, kg:long);
DUMP matched;
--> (ann,70)
--> (cyril,84)
--! file access.log
--| 10.0.0.7 - ann [03/Mar/2021:10:15:00 +0100] "GET /trough HTTP/1.1" 200 512 "http://sty.example/" "Snout/2.0"
--| 10.0.0.8 - - [03/Mar/2021:10:16:00 +0100] "POST /mud HTTP/1.0" 404 -
common = LOAD 'access.log' USING org.apache.pig.piggybank.storage.apachelog.CommonLogLoader();
DUMP common;
--> (10.0.0.8,-,-,03/Mar/2021:10:16:00 +0100,POST,/mud,HTTP/1.0,404,-)
combined = LOAD 'access.log' USING org.apache.pig.piggybank.storage.apachelog.CombinedLogLoader();
DUMP combined;
--> (10.0.0.7,-,ann,03/Mar/2021:10:15:00 +0100,GET,/trough,HTTP/1.1,200,512,http://sty.example/,Snout/2.0)
