-- Aggregates skip nulls, and have a result type for each type of value.
--! file aggregates.txt
--| a|2147483647|5|1.5|0.25|10|1.10|pear|2020-01-02T00:00:00Z|1
--| a|2147483647|-9|0.1|-4|21|2|｡|2019-01-02T00:00:00Z|2.5
--| a|1||||2|2|😀||
--| b|||||||||
a = LOAD 'aggregates.txt' USING PigStorage('|') AS (k:chararray, i:int, l:long, f:float, d:double, bi:biginteger, bd:bigdecimal, s:chararray, t:datetime, u);
g = GROUP a BY k;
b = FOREACH g GENERATE group, SUM(a.i), SUM(a.l), SUM(a.f), SUM(a.d), SUM(a.bi), SUM(a.bd),
  SUM(a.u);
DESCRIBE b;
--> b: {group: chararray,long,long,double,double,biginteger,bigdecimal,double}
DUMP b;
--> (a,4294967295,-4,1.6000000014901161,-3.75,33,5.10,3.5)
--> (b,,,,,,,)
c = FOREACH g GENERATE group, AVG(a.i), AVG(a.l), AVG(a.f), AVG(a.d), AVG(a.bi), AVG(a.bd),
  AVG(a.u);
DESCRIBE c;
--> c: {group: chararray,double,double,double,double,bigdecimal,bigdecimal,double}
DUMP c;
--> (a,1.431655765E9,-2.0,0.8000000007450581,-1.875,11,1.70,1.75)
--> (b,,,,,,,)
d = FOREACH g GENERATE group, MIN(a.i), MIN(a.l), MIN(a.f), MIN(a.d), MIN(a.bi), MIN(a.bd),
  MIN(a.u), MIN(a.s), MIN(a.t);
DESCRIBE d;
--> d: {group: chararray,int,long,float,double,biginteger,bigdecimal,double,chararray,datetime}
DUMP d;
--> (a,1,-9,0.1,-4.0,2,1.10,1.0,pear,2019-01-02T00:00:00.000Z)
--> (b,,,,,,,,,)
e = FOREACH g GENERATE group, MAX(a.i), MAX(a.l), MAX(a.f), MAX(a.d), MAX(a.bi), MAX(a.bd),
  MAX(a.u), MAX(a.s), MAX(a.t);
DESCRIBE e;
--> e: {group: chararray,int,long,float,double,biginteger,bigdecimal,double,chararray,datetime}
DUMP e;
--> (a,2147483647,5,1.5,0.25,21,2,2.5,｡,2020-01-02T00:00:00.000Z)
--> (b,,,,,,,,,)
f = FOREACH g GENERATE group, COUNT(a), COUNT(a.l), COUNT_STAR(a.l), SIZE(a), IsEmpty(a),
  IntSum(a.(i, l)), LongMax(a.l), StringMin(a.s), DoubleAvg(a.d), org.apache.pig.builtin.COUNT(a.d);
DESCRIBE f;
--> f: {group: chararray,long,long,long,long,boolean,long,long,chararray,double,long}
DUMP f;
--> (a,3,2,3,3,false,4294967295,5,pear,-1.875,2)
--> (b,1,0,1,1,false,,,,,0)
