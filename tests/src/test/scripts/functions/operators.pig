-- A division by zero is null, and comparisons order NaN and -0.0.
--! file operators.txt
--| 7|2|7.5|-0.0|-7|1.00|abc|abd
--| -7|0|NaN|0.0|100000000000000000000|0|｡|😀
--| 2147483647|-1|1|NaN|5|3.3|a|a
--| |1||1||||a
a = LOAD 'operators.txt' USING PigStorage('|') AS (i:int, j:int, x:double, y:double, bi:biginteger, bd:bigdecimal, s:chararray, t:chararray);
b = FOREACH a GENERATE i + j, i - j, i * j, i / j, i / 2, i % 3, -i, (long) i * j, x / y, x / 2,
  -y, (float) x / j;
DESCRIBE b;
--> b: {int,int,int,int,int,int,int,long,double,double,double,float}
DUMP b;
--> (9,5,14,3,3,1,-7,14,-Infinity,3.75,0.0,3.75)
--> (-7,-7,0,,-3,-1,7,0,,NaN,-0.0,)
--> (2147483646,-2147483648,-2147483647,-2147483647,1073741823,1,-2147483647,-2147483647,NaN,0.5,NaN,-1.0)
--> (,,,,,,,,,,-1.0,)
c = FOREACH a GENERATE bi + i, bi * bi, bi / j, bi % 3, -bi, bd + 1, 10 / bd, bd / 3, -bd;
DESCRIBE c;
--> c: {biginteger,biginteger,biginteger,biginteger,biginteger,bigdecimal,bigdecimal,bigdecimal,bigdecimal}
DUMP c;
--> (0,49,-3,2,7,2.00,10.000000,0.333333,-1.00)
--> (99999999999999999993,10000000000000000000000000000000000000000,,1,-100000000000000000000,1,,0.000000,0)
--> (2147483652,25,-5,2,-5,4.3,3.030303,1.100000,-3.3)
--> (,,,,,,,,)
d = FOREACH a GENERATE i, (x == x ? 1 : 0), (x > y ? 1 : 0), (y < 0.0 ? 1 : 0), (s < t ? 1 : 0),
  (s >= t ? 1 : 0), (s != t ? 1 : 0), (bd == 1 ? 1 : 0), (NOT i <= j ? 1 : 0),
  (TOTUPLE(s, i) == TOTUPLE(t, i) ? 1 : 0),
  (TOMAP('a', i, 'b', j) == TOMAP('b', j, 'a', i) ? 1 : 0);
DUMP d;
--> (7,1,1,1,1,0,1,1,1,0,1)
--> (-7,1,1,0,0,1,1,0,0,0,1)
--> (2147483647,1,0,0,0,1,0,0,1,1,1)
--> (,,,0,,,,,,0,1)
