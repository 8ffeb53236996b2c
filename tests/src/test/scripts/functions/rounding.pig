-- ABS and ROUND have overloads, and ROUND reads a whole number as a float.
--! file rounding.txt
--| -3|-16777217|-2.5|2.675|-12345678901234567890|-1.50
--| -2147483648|5|0.125|-1234.5|0|1E+3
a = LOAD 'rounding.txt' USING PigStorage('|') AS (i:int, l:long, f:float, d:double, bi:biginteger, bd:bigdecimal);
b = FOREACH a GENERATE ABS(i) AS i, ABS(l) AS l, ABS(f) AS f, ABS(d) AS d, ABS(bi), ABS(bd) AS bd,
  IntAbs(i) AS typed;
DESCRIBE b;
--> b: {i: int,l: long,f: float,d: double,x: biginteger,bd: bigdecimal,typed: int}
DUMP b;
--> (3,16777217,2.5,2.675,12345678901234567890,1.50,3)
--> (-2147483648,5,0.125,1234.5,0,1E+3,-2147483648)
c = FOREACH a GENERATE ROUND(i) AS i, ROUND(l) AS l, ROUND(f) AS f, ROUND(d) AS d, ROUND_TO(d, 2),
  ROUND_TO(d, -2), ROUND_TO(d, 0, 4), ROUND_TO(f, 2), ROUND_TO(f, 1, 0), ROUND_TO(i, 1);
DESCRIBE c;
--> c: {i: int,l: int,f: int,d: long,double,double,double,float,float,float}
DUMP c;
--> (-3,-16777216,-2,3,2.68,0.0,3.0,-2.5,-2.5,-3.0)
--> (-2147483648,5,0,-1234,-1234.5,-1200.0,-1235.0,0.12,0.2,-2.14748365E9)
