narrow = FOREACH visits GENERATE name, secs, ip, revenue, title;
STORE narrow INTO 'copy' USING JsonStorage();
exec;
copy = LOAD 'copy' USING JsonLoader();
result = FOREACH (GROUP copy BY secs) GENERATE group, COUNT(copy.name), MAX(copy.ip), MAX(copy.revenue), MAX(copy.title);
STORE result INTO '$out/1';
