-- The join drops the row that the condition would fail on.
--! differs Pig moves the condition before the join, and fails.
--! file events
--| good,2021-05-06
--| bad,never
--! file kinds
--| good
events = LOAD 'events' USING PigStorage(',') AS (kind:chararray, day:chararray);
kinds = LOAD 'kinds' AS (kind:chararray);
joined = JOIN events BY kind, kinds BY kind;
recent = FILTER joined BY GetYear(ToDate(day, 'yyyy-MM-dd')) > 2020;
DUMP recent;
--> (good,2021-05-06,good)
