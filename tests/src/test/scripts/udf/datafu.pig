-- Functions of the released DataFu.
--! file visits.tsv
--| ann	2020-03-01T10:00:00.000Z	home	3	
--| ann	2020-03-01T10:10:00.000Z	faq	5	1
--| ann	2020-03-01T18:00:00.000Z	home	10	
--| bob	2020-03-05T00:00:00.000Z	home	12	2
DEFINE MD5 datafu.pig.hash.MD5;
DEFINE SHA datafu.pig.hash.SHA;
DEFINE Coalesce datafu.pig.util.Coalesce;
DEFINE BoolToInt datafu.pig.util.BoolToInt;
DEFINE InUDF datafu.pig.util.InUDF;
DEFINE TransposeTupleToBag datafu.pig.util.TransposeTupleToBag;
DEFINE HaversineDistInMiles datafu.pig.geo.HaversineDistInMiles;
DEFINE WilsonBinConf datafu.pig.stats.WilsonBinConf('0.05');
DEFINE VAR datafu.pig.stats.VAR;
DEFINE Median datafu.pig.stats.Median;
DEFINE Quantile datafu.pig.stats.Quantile('0.0', '1.0');
DEFINE StreamingMedian datafu.pig.stats.StreamingMedian;
DEFINE SessionCount datafu.pig.sessions.SessionCount('30m');
DEFINE Enumerate datafu.pig.bags.Enumerate('1');
DEFINE CountEach datafu.pig.bags.CountEach('flatten');
DEFINE DistinctBy datafu.pig.bags.DistinctBy('0');
DEFINE FirstTupleFromBag datafu.pig.bags.FirstTupleFromBag;
DEFINE BagConcat datafu.pig.bags.BagConcat;
DEFINE AppendToBag datafu.pig.bags.AppendToBag;
DEFINE UnorderedPairs datafu.pig.bags.UnorderedPairs;
DEFINE BagGroup datafu.pig.bags.BagGroup;
v = LOAD 'visits.tsv' AS (name:chararray, at:chararray, page:chararray, n:int, m:int);
of_rows = FOREACH v GENERATE MD5(page), SUBSTRING(SHA(name), 0, 8), Coalesce(m, n), BoolToInt(InUDF(page, 'faq', 'help')), TransposeTupleToBag(n, m), ROUND(HaversineDistInMiles(0.0, 0.0, 1.0, (double) n)), WilsonBinConf(n, 20);
DUMP of_rows;
--> (106a6c241b8797f52e1e77317b96a201,49915e0d,3,0,{(n,3),(m,)},218,(0.052368745896216665,0.3604188647407567))
--> (da75cd652254fce37e953d7f261f132d,49915e0d,1,1,{(n,5),(m,1)},352,(0.11186170140766573,0.4687008776187438))
--> (106a6c241b8797f52e1e77317b96a201,49915e0d,10,0,{(n,10),(m,)},694,(0.2992980081982125,0.7007019918017874))
--> (106a6c241b8797f52e1e77317b96a201,81b637d8,2,0,{(n,12),(m,2)},832,(0.3865815007622534,0.7811934676271828))
by_name = GROUP v BY name;
spread = FOREACH by_name GENERATE group, ROUND_TO(VAR(v.n), 3);
DUMP spread;
--> (ann,8.667)
--> (bob,0.0)
stats = FOREACH by_name { by_n = ORDER v BY n; GENERATE group, Median(by_n.n), Quantile(by_n.n), StreamingMedian(by_n.n), SessionCount(by_n.at); };
DUMP stats;
--> (ann,(5.0),(3.0,10.0),(5.0),2)
--> (bob,(12.0),(12.0,12.0),(12.0),1)
of_bags = FOREACH by_name { s = ORDER v BY n; GENERATE group, Enumerate(s.page), CountEach(s.page), DistinctBy(s.(page, n)), FirstTupleFromBag(s.n, null), BagConcat(s.n, s.m), AppendToBag(s.n, TOTUPLE(0)), UnorderedPairs(s.n); };
DUMP of_bags;
--> (ann,{(home,1),(faq,2),(home,3)},{(faq,1),(home,2)},{(home,3),(faq,5)},(3),{(3),(5),(10),(),(1),()},{(3),(5),(10),(0)},{((3),(5)),((3),(10)),((5),(10))})
--> (bob,{(home,1)},{(home,1)},{(home,12)},(12),{(12),(2)},{(12),(0)},{})
pages = FOREACH by_name GENERATE FLATTEN(BagGroup(v, v.page));
sizes = FOREACH pages GENERATE $0, SIZE($1);
DUMP sizes;
--> (faq,1)
--> (home,2)
--> (home,1)
