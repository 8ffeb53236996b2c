-- Constants of every type, with the schemas that Pig gives them.
--! file kinds.csv
--| cat,4
--| dog,4
--| hen,2
--| ,0
kinds = LOAD 'kinds.csv' USING PigStorage(',') AS (kind:chararray, legs:long);
one = FILTER kinds BY kind == 'hen';
scalars = FOREACH one GENERATE 1, 2L, 1.5f, 2.5, 3BI, 4.50BD, 'x', true, null;
DESCRIBE scalars;
--> scalars: {int,long,float,double,biginteger,bigdecimal,chararray,boolean,bytearray}
DUMP scalars;
--> (1,2,1.5,2.5,3,4.50,x,true,)
containers = FOREACH one GENERATE (1, 'a', (null)), {(1, 'a'), (2L, 'b')}, {(1), (2, 3)}, {}, ['k'#1, 'j'#(2)];
DESCRIBE containers;
--> containers: {(int,chararray,(bytearray)),{(long,chararray)},{()},{},map[]}
DUMP containers;
--> ((1,a,()),{(1,a),(2,b)},{(1),(2,3)},{},[j#(2),k#1])
