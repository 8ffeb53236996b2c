-- A named value is evaluated where it is used, so a condition can keep it from failing.
--! file days.txt
--| 2020-03-01
--| never
days = LOAD 'days.txt' AS (day:chararray);
r = FOREACH days {
  year = GetYear(ToDate(day, 'yyyy-MM-dd'));
  GENERATE (day == 'never' ? 0 : year);
};
DUMP r;
--> (2020)
--> (0)
