lines = LOAD '$data/visits' USING org.apache.pig.piggybank.storage.MyRegExLoader('^([^\\t]*)\\t(\\d+)') AS (name:chararray, action:int);
result = FOREACH (GROUP lines BY action) GENERATE group, COUNT(lines);
STORE result INTO '$out/1';
