-- A value of each type reaches a function as Pig's object, and comes back unchanged.
--! jar udfs
REGISTER udfs.jar;
--! file all.tsv
--| true	1	2	0.5	0.25	é	raw	12345678901234567890	1.50	2020-02-28T10:00:00.000Z	(1,a)	{(1),(2)}	[k#v]
--| 									2020-12-31T00:00:00.000Z		{}	
a = LOAD 'all.tsv' AS (b:boolean, i:int, l:long, f:float, d:double, c:chararray, r, bi:biginteger, bd:bigdecimal, at:datetime, t:(n:int, s:chararray), bg:{(n:int)}, m:[]);
echoed = FOREACH a GENERATE FLATTEN(farm.Echo(*));
DESCRIBE echoed;
--> echoed: {echo::b: boolean,echo::i: int,echo::l: long,echo::f: float,echo::d: double,echo::c: chararray,echo::r: bytearray,echo::bi: biginteger,echo::bd: bigdecimal,echo::at: datetime,echo::t: (n: int,s: chararray),echo::bg: {(n: int)},echo::m: map[]}
DUMP echoed;
--> (true,1,2,0.5,0.25,é,raw,12345678901234567890,1.50,2020-02-28T10:00:00.000Z,(1,a),{(1),(2)},[k#v])
--> (,,,,,,,,,2020-12-31T00:00:00.000Z,,{},)
used = FOREACH echoed GENERATE farm.Kinds(*), i + 1, t.n, SUM(bg.n), m#'k', farm.NextDay(at);
DUMP used;
--> (boolean int long float double chararray bytearray biginteger bigdecimal datetime tuple bag map,2,1,3,v,2020-02-29T10:00:00.000Z)
--> (NULL NULL NULL NULL NULL NULL NULL NULL NULL datetime NULL bag NULL,,,,,2021-01-01T00:00:00.000Z)
untyped = FOREACH (LOAD 'all.tsv') GENERATE farm.Kinds($11 ..), farm.Kinds($1, 5);
DUMP untyped;
--> (bytearray bytearray,bytearray int)
--> (bytearray NULL,NULL int)
