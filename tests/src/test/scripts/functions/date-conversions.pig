-- Parsing, printing and moving datetimes.
--! file date-conversions.txt
--| 86400000|2020-01-31T10:00:00-03:00|08/Mar/2020 01:30|America/New_York|P1M
--| -1|2020-02-29|31/Dec/1999 23:59|+05:45|P1Y2DT3H4M5.5S
--| ||||
a = LOAD 'date-conversions.txt' USING PigStorage('|') AS (n:long, iso:chararray, s:chararray, zone:chararray, period:chararray);
b = FOREACH a GENERATE ToDate(n) AS from_millis, ToDate(iso), ToDate(s, 'dd/MMM/yyyy HH:mm'),
  ToDate(s, 'dd/MMM/yyyy HH:mm', zone);
DESCRIBE b;
--> b: {from_millis: datetime,datetime,datetime,datetime}
DUMP b;
--> (1970-01-02T00:00:00.000Z,2020-01-31T10:00:00.000-03:00,2020-03-08T01:30:00.000Z,2020-03-08T01:30:00.000-05:00)
--> (1969-12-31T23:59:59.999Z,2020-02-29T00:00:00.000Z,1999-12-31T23:59:00.000Z,1999-12-31T23:59:00.000+05:45)
--> (,,,)
c = FOREACH a GENERATE ToString(ToDate(iso)), ToString(ToDate(iso), 'EEEE d MMMM yy, h a Z'),
  AddDuration(ToDate(iso), period), SubtractDuration(ToDate(iso), period),
  AddDuration(ToDate(s, 'dd/MMM/yyyy HH:mm', zone), 'PT1H'),
  (GetYear(CurrentTime()) > 2020 ? 1 : 0);
DUMP c;
--> (2020-01-31T10:00:00.000-03:00,Friday 31 January 20, 10 AM -0300,2020-02-29T10:00:00.000-03:00,2019-12-31T10:00:00.000-03:00,2020-03-08T03:30:00.000-04:00,1)
--> (2020-02-29T00:00:00.000Z,Saturday 29 February 20, 12 AM +0000,2021-03-02T03:04:05.500Z,2019-02-25T20:55:54.500Z,2000-01-01T00:59:00.000+05:45,1)
--> (,,,,,1)
