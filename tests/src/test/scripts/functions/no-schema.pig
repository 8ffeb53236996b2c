-- Without a schema, * stands for however many fields a row has.
--! file rows.txt
--| a	1	2.5
--| b	7
a = LOAD 'rows.txt';
b = FOREACH a GENERATE TOTUPLE(*) AS row, TOBAG(*), ARITY(*), ARITY($1..), SPRINTF('%s-%s', *);
DESCRIBE b;
--> b: {row: (),{(NULL)},int,int,chararray}
DUMP b;
--> ((a,1,2.5),{(a),(1),(2.5)},3,2,a-1)
--> ((b,7),{(b),(7)},2,1,b-7)
c = FOREACH a GENERATE $0, FLATTEN(TOBAG($1..));
DUMP c;
--> (a,1)
--> (a,2.5)
--> (b,7)
g = GROUP a ALL;
d = FOREACH g GENERATE COUNT(a), SUM(a.$1), MIN(a.$1), AVG(a.$1), TOP(1, 0, a);
DESCRIBE d;
--> d: {long,double,double,double,a: {()}}
DUMP d;
--> (2,8.0,1.0,4.0,{(b,7)})
