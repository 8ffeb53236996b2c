-- Fields are in the datetime's own zone, and distances are cut towards zero.
--! file date-fields.txt
--| 2021-01-03T23:59:58.123+05:30|2019-02-28T00:00:00Z
--| 1969-12-31T23:59:59.500Z|2020-02-29 12:00:00
--| |2020-01-01
a = LOAD 'date-fields.txt' USING PigStorage('|') AS (t:datetime, u:datetime);
b = FOREACH a GENERATE GetYear(t), GetMonth(t), GetDay(t), GetHour(t), GetMinute(t), GetSecond(t),
  GetMilliSecond(t), GetWeek(t), GetWeekYear(t), ToMilliSeconds(t), ToUnixTime(t);
DUMP b;
--> (2021,1,3,23,59,58,123,53,2020,1609698598123,1609698598)
--> (1969,12,31,23,59,59,500,1,1970,-500,0)
--> (,,,,,,,,,,)
c = FOREACH a GENERATE YearsBetween(t, u), MonthsBetween(t, u), WeeksBetween(t, u),
  DaysBetween(t, u), HoursBetween(t, u), MinutesBetween(t, u), SecondsBetween(t, u),
  MilliSecondsBetween(t, u);
DUMP c;
--> (1,22,96,675,16218,973109,58386598,58386598123)
--> (-50,-601,-2617,-18321,-439716,-26382960,-1582977600,-1582977600500)
--> (,,,,,,,)
