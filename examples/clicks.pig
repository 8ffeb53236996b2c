-- Counts the clicks of each page and minute. With -stream clicks it keeps watching the folder, and
-- prints a minute once a file brings a row that is a minute past its end. Ctrl-C stops it.
%default data examples/data
SET pig.datetime.default.tz 'UTC';

clicks = LOAD '$data/clicks' AS (url:chararray, at:datetime);
by_minute = GROUP clicks BY (TUMBLE(at, 'PT1M'), url);
counts = FOREACH by_minute GENERATE ToString(group.$0, 'HH:mm') AS minute, group.url, COUNT(clicks);
DUMP counts;
--> (10:00,/home,2)
--> (10:00,/shop,1)
--> (10:01,/home,1)
--> (10:01,/shop,1)
--> (10:03,/home,1)

--! copy ../examples
