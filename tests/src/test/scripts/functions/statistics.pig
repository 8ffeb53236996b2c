-- Covariance and correlation of each two columns.
--! file statistics.txt
--| 1|2|4
--| 2|4|1
--| 4|8.5|0
-- Apache Pig fails on these functions when it combines.
SET pig.exec.nocombiner true;
a = LOAD 'statistics.txt' USING PigStorage('|') AS (x:double, y:double, z:double);
DEFINE named COR('x', 'y');
g = GROUP a ALL;
b = FOREACH g GENERATE COV(a.x, a.y, a.z) AS covariance, named(a.x, a.y) AS correlation;
DESCRIBE b;
--> b: {covariance: {},correlation: {}}
DUMP b;
--> ({(var0,var1,3.388888888888889),(var0,var2,-1.8888888888888888),(var1,var2,-4.055555555555555)},{(x,y,0.9995971261503048)})
