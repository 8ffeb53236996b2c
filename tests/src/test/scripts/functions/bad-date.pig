-- A function that fails names its place and the value.
--! file days.txt
--| 2020-13-01
a = LOAD 'days.txt' AS (day:chararray);
b = FOREACH a GENERATE ToDate(day);
DUMP b;
--> bad-date.pig:5:24: error FUNCTION_FAILED: ToDate failed: Cannot parse "2020-13-01": Value 13 for monthOfYear must be in the range [1,12] in days.txt, line 1
-->   5 | b = FOREACH a GENERATE ToDate(day);
-->     |                        ^^^^^^^^^^^
