-- Windows follow the job's zone, whatever offset a time was written with. A null has no window.
--! differs Pig has no TUMBLE and no HOP
--! file clicks.tsv
--| 2021-03-27T22:59:30Z
--| 2021-03-28T00:00:10+01:00
--| 2021-03-28T21:59:59Z
--|
SET pig.datetime.default.tz 'Europe/Paris';
clicks = LOAD 'clicks.tsv' AS (at:datetime);
days = FOREACH (GROUP clicks BY TUMBLE(at, 'P1D')) GENERATE group, COUNT_STAR(clicks);
DUMP days;
--> (,1)
--> (2021-03-27T00:00:00.000+01:00,1)
--> (2021-03-28T00:00:00.000+01:00,2)
hops = FOREACH clicks GENERATE FLATTEN(HOP(at, 'PT2M', 'PT1M')) AS start;
counts = FOREACH (GROUP hops BY start) GENERATE ToString(group, 'HH:mm'), COUNT_STAR(hops);
DUMP counts;
--> (,1)
--> (00:00,1)
--> (23:58,1)
--> (23:58,1)
--> (23:59,1)
--> (23:59,2)
