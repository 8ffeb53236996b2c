narrow = FOREACH visits GENERATE name, secs, ip, revenue, title;
STORE narrow INTO 'copy' USING org.apache.pig.piggybank.storage.CSVExcelStorage();
exec;
copy = LOAD 'copy' USING org.apache.pig.piggybank.storage.CSVExcelStorage() AS (name:chararray, secs:int, ip:long, revenue:double, title:chararray);
result = FOREACH (GROUP copy BY secs) GENERATE group, COUNT(copy.name), MAX(copy.ip), MAX(copy.revenue), MAX(copy.title);
STORE result INTO '$out/1';
