-- A lone text key sorts by code point, and text among several keys as UTF-16.
--! file words.csv
--| Ａ,1
--| 😀,2
--| z,3
words = LOAD 'words.csv' USING PigStorage(',') AS (word:chararray, n:int);
alone = ORDER words BY word;
DUMP alone;
--> (z,3)
--> (Ａ,1)
--> (😀,2)
among = ORDER words BY word, n;
DUMP among;
--> (z,3)
--> (😀,2)
--> (Ａ,1)
wrapped = FOREACH words GENERATE TOTUPLE(word) AS t;
within = ORDER wrapped BY t;
DUMP within;
--> ((z))
--> ((😀))
--> ((Ａ))
rank_alone = RANK words BY word;
DUMP rank_alone;
--> (1,z,3)
--> (2,Ａ,1)
--> (3,😀,2)
rank_among = RANK words BY word, n;
DUMP rank_among;
--> (1,z,3)
--> (2,😀,2)
--> (3,Ａ,1)
