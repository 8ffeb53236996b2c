-- Both AvroStorages read what either wrote, each under its own names.
--! file in.tsv
--| ann	70	1.5	(1,x)	{(1,a),(2,)}	{(5),(6)}	[k#1]	raw	true	2020-05-17T10:00:00.123+02:00	1.50
--| 										
--| bé	-1	2	(,)	{}	{}	[]	r	false	1969-12-31T23:59:58.500Z	7
a = LOAD 'in.tsv' AS (name:chararray, n:int, f:float, t:(x:long,y:chararray),
    b:{r:(i:int,s:chararray)}, one:{(v:int)}, m:map[int], raw, ok:boolean, at:datetime, dec:bigdecimal);
wide = FOREACH a GENERATE name .. at, n + 1;
STORE wide INTO 'wide' USING AvroStorage();
x = FOREACH a GENERATE name, n;
y = FOREACH a GENERATE name, f;
j = JOIN x BY name, y BY name;
STORE j INTO 'joined' USING AvroStorage('rec', '-d -n a.b');
single = FOREACH a GENERATE n;
STORE single INTO 'single' USING org.apache.pig.piggybank.storage.avro.AvroStorage();
exec;
own = LOAD 'wide' USING AvroStorage();
DESCRIBE own;
--> own: {name: chararray,n: int,f: float,t: (x: long,y: chararray),b: {b: (i: int,s: chararray)},one: {one: (v: int)},m: map[int],raw: bytearray,ok: boolean,at: long,pig_output_10: int}
DUMP own;
--> (ann,70,1.5,(1,x),{(1,a),(2,)},{(5),(6)},[k#1],raw,true,1589702400123,71)
--> (,,,,,,,,,,)
--> (bé,-1,2.0,(,),{},{},[],r,false,-1500,0)
other = LOAD 'wide' USING org.apache.pig.piggybank.storage.avro.AvroStorage();
DESCRIBE other;
--> other: {name: chararray,n: int,f: float,t: (x: long,y: chararray),b: {ARRAY_ELEM: (i: int,s: chararray)},one: {ARRAY_ELEM: (v: int)},m: map[],raw: bytearray,ok: boolean,at: long,pig_output_10: int}
DUMP other;
--> (ann,70,1.5,(1,x),{(1,a),(2,)},{(5),(6)},[k#1],raw,true,1589702400123,71)
--> (,,,,,,,,,,)
--> (bé,-1,2.0,(,),{},{},[],r,false,-1500,0)
joined = LOAD 'joined' USING AvroStorage();
DESCRIBE joined;
--> joined: {x__name: chararray,x__n: int,y__name: chararray,y__f: float}
DUMP joined;
--> (ann,70,ann,1.5)
--> (bé,-1,bé,2.0)
bare = LOAD 'single' USING org.apache.pig.piggybank.storage.avro.AvroStorage();
DESCRIBE bare;
--> bare: {FIELD: int}
DUMP bare;
--> (70)
--> ()
--> (-1)
