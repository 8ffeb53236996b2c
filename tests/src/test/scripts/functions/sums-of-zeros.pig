-- A sum starts from zero, which shows in its sign and scale.
--! file rows.txt
--| -0.0	1E+3
a = LOAD 'rows.txt' AS (d:double, bd:bigdecimal);
g = GROUP a ALL;
b = FOREACH g GENERATE SUM(a.d), AVG(a.d), MIN(a.d), SUM(a.bd), AVG(a.bd), MAX(a.bd);
DUMP b;
--> (0.0,0.0,-0.0,1000,1000,1E+3)
c = FOREACH a GENERATE SUM(TOBAG(d)), AVG(TOBAG(d)), SUM(TOBAG(bd)), AVG(TOBAG(bd)), MIN(TOBAG(bd));
DUMP c;
--> (0.0,0.0,1000,1000,1E+3)
