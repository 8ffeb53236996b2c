narrow = FOREACH visits GENERATE name, secs, ip, revenue, title;
STORE narrow INTO 'copy.gz' USING PigStorage();
exec;
copy = LOAD 'copy.gz' USING PigStorage() AS (name:chararray, secs:int, ip:long, revenue:double, title:chararray);
result = FOREACH (GROUP copy BY secs) GENERATE group, COUNT(copy.name), MAX(copy.ip), MAX(copy.revenue), MAX(copy.title);
STORE result INTO '$out/1';
