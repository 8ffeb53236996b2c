-- A null, or a value that cannot be read, gives a result instead of failing the job.
--! differs Pig fails on each of these values
--! file rows.txt
--| |||0|{(1),(x),(2)}|NaN|k
a = LOAD 'rows.txt' USING PigStorage('|')
  AS (s:chararray, i:int, none:{(n:int)}, zero:int, raw:{(v)}, nan:double, u);
b = FOREACH a GENERATE ABS(i), 7 % zero, COUNT_STAR(none), IsEmpty(none), EqualsIgnoreCase(s, 'a'),
  TOKENIZE('a', s), REGEX_EXTRACT('a', s, 0), DIFF(none, raw);
DUMP b;
--> (,,,,,,,{(1),(x),(2)})
c = FOREACH a GENERATE SUM(raw), MAX(raw), AVG(raw), ABS(u), ROUND_TO(nan, 1), UCFIRST(u),
  TOMAP(u, 1, s, 2), INVERSEMAP(TOMAP('a', i, 'b', 1)), 7BI % -2BI, SetIntersect({(2),(1)}, {(1)});
DUMP c;
--> (3.0,2.0,1.5,,NaN,K,[k#1],[1#{(b)}],1,{(1)})
