-- Each function of a double.
--! file math.txt
--| 0.5
--| -2.5
--| 0
--| 1000
--| |
a = LOAD 'math.txt' USING PigStorage('|') AS (x:double);
b = FOREACH a GENERATE x, (float) ACOS(x), (float) ASIN(x), (float) ATAN(x), (float) CBRT(x), (float) CEIL(x), (float) FLOOR(x), (float) SQRT(x);
DUMP b;
--> (0.5,1.0471976,0.5235988,0.4636476,0.7937005,1.0,0.0,0.70710677)
--> (-2.5,NaN,NaN,-1.19029,-1.3572088,-2.0,-3.0,NaN)
--> (0.0,1.5707964,0.0,0.0,0.0,0.0,0.0,0.0)
--> (1000.0,NaN,NaN,1.5697963,10.0,1000.0,1000.0,31.622776)
--> (,,,,,,,)
c = FOREACH a GENERATE x, (float) COS(x), (float) COSH(x), (float) SIN(x), (float) SINH(x), (float) TAN(x), (float) TANH(x), (float) EXP(x), (float) LOG(x),
  (float) LOG10(x);
DUMP c;
--> (0.5,0.87758255,1.127626,0.47942555,0.5210953,0.5463025,0.46211717,1.6487212,-0.6931472,-0.30103)
--> (-2.5,-0.8011436,6.1322894,-0.5984721,-6.0502043,0.7470223,-0.9866143,0.082085,NaN,NaN)
--> (0.0,1.0,1.0,0.0,0.0,0.0,0.0,1.0,-Infinity,-Infinity)
--> (1000.0,0.56237906,Infinity,0.82687956,Infinity,1.4703242,1.0,Infinity,6.9077554,3.0)
--> (,,,,,,,,,)
