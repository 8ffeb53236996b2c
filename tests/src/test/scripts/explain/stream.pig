-- A stream's plan shows where time moves, where rows are set aside, and what waits for a window.
--! differs Pig has no streams
--! args -stream clicks
--! file in/1
--| /home	3	2027-01-01T10:00:05Z
--! file pages.tsv
--| /home	front
SET default_parallel 2;
clicks = LOAD 'in' AS (url:chararray, secs:int, at:datetime);
pages = LOAD 'pages.tsv' AS (url:chararray, team:chararray);
known = JOIN clicks BY url, pages BY url;
minutes = GROUP known BY (team, TUMBLE(at, 'PT1M'));
totals = FOREACH minutes GENERATE FLATTEN(group) AS (team, minute), SUM(known.secs) AS secs;
hours = GROUP totals BY TUMBLE(minute, 'PT1H');
peaks = FOREACH hours GENERATE group, MAX(totals.secs) AS peak;
EXPLAIN peaks;
--> Stage 1, run at the start by each task that reads it
-->   pages = LOAD (line 10)
-->     read 'pages.tsv' (12 bytes)
-->     use url, team (2 of 2 fields)
-->   known = JOIN (line 11)
-->     match on url
-->     carry team
-->     broadcast to stage 2
--> Stage 2, 2 tasks, on a stream
-->   clicks = LOAD (line 9)
-->     watch 'in'
-->     use url, secs, at (3 of 3 fields)
-->     move time by at of every row
-->   known = JOIN (line 11)
-->     match on url
-->     broadcast hash join: look these rows up in a table from stage 1
-->   minutes = GROUP (line 12)
-->     move time by clicks::at, and set aside late rows and those with no time
-->     combine in each task: secs = SUM(clicks::secs)
-->     send to stage 3 by hash of pages::team, TUMBLE(clicks::at, 'PT1M')
--> Stage 3, 2 tasks, on a stream
-->   minutes = GROUP (line 12)
-->     hold the rows from stage 2 until their window of PT1M closes, and group them
-->     save them under the name minutes
-->   hours = GROUP (line 14)
-->     set aside the rows with no window
-->     combine in each task: peak = MAX(secs)
-->     send to stage 4 by hash of TUMBLE(minute, 'PT1H')
--> Stage 4, 2 tasks, on a stream
-->   hours = GROUP (line 14)
-->     hold the rows from stage 3 until their window of PT1H closes, and group them
-->     save them under the name hours
-->   DUMP peaks (line 16)
-->     print (group, peak)
--> Merged into other steps: totals = FOREACH (line 13), peaks = FOREACH (line 15)
