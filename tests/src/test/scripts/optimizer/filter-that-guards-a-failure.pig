-- A call that can fail never sees the rows that a filter, a join or a condition kept from it.
--! file events
--| good,2020-01-02
--| good,2021-05-06
--| bad,never
--! file kinds
--| good
events = LOAD 'events' USING PigStorage(',') AS (kind:chararray, day:chararray);
kinds = LOAD 'kinds' AS (kind:chararray);
joined = JOIN events BY kind, kinds BY kind USING 'replicated';
years = FOREACH joined GENERATE GetYear(ToDate(day, 'yyyy-MM-dd')) AS year;
recent = FILTER years BY year > 2020;
DUMP recent;
--> (2021)
good = FILTER (GROUP events BY kind) BY group == 'good' AND COUNT(events) > 1;
latest = FOREACH good {
  parsed = FOREACH events GENERATE GetYear(ToDate(day, 'yyyy-MM-dd')) AS year;
  GENERATE group, MAX(parsed.year);
}
DUMP latest;
--> (good,2021)
guarded = FOREACH kinds GENERATE (kind == 'good' ? 1 : GetYear(ToDate(kind, 'yyyy'))), 1 / 0;
DUMP guarded;
--> (1,)
