timed = FOREACH visits GENERATE ToDate(ip * 10000L + ts) AS at;
result = FOREACH timed GENERATE ToString(at, 'yyyy-MM-dd HH:mm'), GetWeek(at), DaysBetween(AddDuration(at, 'P1M'), at),
    ToUnixTime(ToDate(ToString(at, 'dd/MM/yyyy'), 'dd/MM/yyyy'));
STORE result INTO '$out/1';
