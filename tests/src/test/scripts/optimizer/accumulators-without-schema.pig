-- Members that a short line lacks are null in an accumulator too.
--! file rows
--| a,1,x
--| a,2.5
--| a
--| b,7,y,extra
rows = LOAD 'rows' USING PigStorage(',');
by_first = GROUP rows BY $0;
sums = FOREACH by_first GENERATE group, SUM(rows.$1), AVG(rows.$1), COUNT(rows.$2), COUNT_STAR(rows);
DUMP sums;
--> (a,3.5,1.75,1,3)
--> (b,7.0,7.0,1,1)
thirds = FOREACH by_first GENERATE group, rows.($2, $0);
DUMP thirds;
--> (a,{(,a),(,a),(x,a)})
--> (b,{(y,b)})
