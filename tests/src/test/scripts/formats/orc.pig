-- ORC keeps every type. A bag of one field is a list of values, and datetimes load in the zone of the job.
--! differs Pig needs Hive's jars registered, and an exec before it can load what it stored
--! file in.tsv
--| ann	70	1.5	(1,x)	{(1,a),(2,)}	{(5),(6)}	[k#1]	raw	true	2020-05-17T10:00:00.123+02:00	1.50
--| 										
--| bé	-1	2	(,)	{}	{}	[]	r	false	1969-12-31T23:59:58.500Z	7
a = LOAD 'in.tsv' AS (name:chararray, n:int, f:float, t:(x:long,y:chararray),
    b:{r:(i:int,s:chararray)}, one:{(v:int)}, m:map[int], raw, ok:boolean, at:datetime, dec:bigdecimal);
STORE a INTO 'all' USING OrcStorage('-c SNAPPY');
whole = LOAD 'all' USING OrcStorage();
DESCRIBE whole;
--> whole: {name: chararray,n: int,f: float,t: (x: long,y: chararray),b: {(i: int,s: chararray)},one: {(int)},m: map[int],raw: bytearray,ok: boolean,at: datetime,dec: bigdecimal}
DUMP whole;
--> (ann,70,1.5,(1,x),{(1,a),(2,)},{(5),(6)},[k#1],raw,true,2020-05-17T08:00:00.123Z,1.5)
--> (,,,,,,,,,,)
--> (bé,-1,2.0,(,),{},{},[],r,false,1969-12-31T23:59:58.500Z,7)
SET pig.datetime.default.tz '+09:00';
heavy = FILTER whole BY n > 0 AND name IN ('ann', 'bob');
times = FOREACH heavy GENERATE at;
DUMP times;
--> (2020-05-17T17:00:00.123+09:00)
