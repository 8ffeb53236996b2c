-- A LOAD knows the schema of an earlier STORE, and may ask for other columns and types.
--! differs Pig needs Parquet's jars registered, and an exec before it can load what it stored
--! file in.tsv
--| ann	70	1.5	(1,x)	{(1,a),(2,)}	{(5),(6)}	[k#1]	raw	true	2020-05-17T10:00:00.123+02:00	1.50
--| 										
--| bé	-1	2	(,)	{}	{}	[]	r	false	1969-12-31T23:59:58.500Z	7
SET parquet.compression snappy;
a = LOAD 'in.tsv' AS (name:chararray, n:int, f:float, t:(x:long,y:chararray),
    b:{r:(i:int,s:chararray)}, one:{(v:int)}, m:map[int], raw, ok:boolean, at:datetime, dec:bigdecimal);
wide = FOREACH a GENERATE name .. ok, n + 1;
STORE wide INTO 'wide' USING parquet.pig.ParquetStorer();
x = FOREACH a GENERATE name, n;
y = FOREACH a GENERATE name, f;
j = JOIN x BY name, y BY name;
STORE j INTO 'joined' USING ParquetStorer();
whole = LOAD 'wide' USING ParquetLoader();
DESCRIBE whole;
--> whole: {name: chararray,n: int,f: float,t: (x: long,y: chararray),b: {r: (i: int,s: chararray)},one: {(v: int)},m: map[int],raw: bytearray,ok: boolean,val_0: int}
DUMP whole;
--> (ann,70,1.5,(1,x),{(1,a),(2,)},{(5),(6)},[k#1],raw,true,71)
--> (,,,,,,,,,)
--> (bé,-1,2.0,(,),{},{},[],r,false,0)
some = LOAD 'wide/*.snappy.parquet'
    USING org.apache.parquet.pig.ParquetLoader('n:double, zz:int, b:{r:(s:chararray)}');
DESCRIBE some;
--> some: {n: double,zz: int,b: {r: (s: chararray)}}
DUMP some;
--> (70.0,,{(a),()})
--> (,,)
--> (-1.0,,{})
joined = LOAD 'joined' USING ParquetLoader();
DESCRIBE joined;
--> joined: {x::name: chararray,x::n: int,y::name: chararray,y::f: float}
DUMP joined;
--> (ann,70,ann,1.5)
--> (bé,-1,bé,2.0)
heavy = FILTER whole BY n > 0 AND name IN ('ann', 'bob');
floats = FOREACH heavy GENERATE f;
DUMP floats;
--> (1.5)
