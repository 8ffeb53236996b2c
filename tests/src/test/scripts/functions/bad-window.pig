-- A constant duration is checked before the job starts.
--! differs Pig has no TUMBLE
--! file clicks.tsv
--| 2021-03-27T22:59:30Z
clicks = LOAD 'clicks.tsv' AS (at:datetime);
minutes = FOREACH clicks GENERATE TUMBLE(at, '1 minute');
DUMP minutes;
--> bad-window.pig:6:35: error BAD_ARGUMENTS: TUMBLE: '1 minute' is no ISO 8601 duration, such as 'PT30S', 'PT5M', 'PT1H' or 'P1D'
-->   6 | minutes = FOREACH clicks GENERATE TUMBLE(at, '1 minute');
-->     |                                   ^^^^^^^^^^^^^^^^^^^^^^
