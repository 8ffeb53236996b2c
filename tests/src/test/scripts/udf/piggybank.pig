-- Functions of the released Piggybank.
--! file visits.tsv
--| ann	2020-03-01T10:20:30.000Z	http://www.example.org/a?q=1	<a><b>one</b></a>	3	-1.5
--| bob	2020-03-05T00:00:00.000Z	http://example.com/	<a><b>two</b></a>	12	2.25
--| ann	2021-01-01T23:59:59.000Z	http://example.net/x	<a><b>three</b></a>	7	4.0
DEFINE Reverse org.apache.pig.piggybank.evaluation.string.Reverse;
DEFINE LENGTH org.apache.pig.piggybank.evaluation.string.LENGTH;
DEFINE HashFNV org.apache.pig.piggybank.evaluation.string.HashFNV;
DEFINE Stuff org.apache.pig.piggybank.evaluation.string.Stuff;
DEFINE RegexMatch org.apache.pig.piggybank.evaluation.string.RegexMatch;
DEFINE IsNumeric org.apache.pig.piggybank.evaluation.IsNumeric;
DEFINE POW org.apache.pig.piggybank.evaluation.math.POW;
DEFINE SIGNUM org.apache.pig.piggybank.evaluation.math.SIGNUM;
DEFINE HYPOT org.apache.pig.piggybank.evaluation.math.HYPOT;
DEFINE Bin org.apache.pig.piggybank.evaluation.decode.Bin;
DEFINE ISOToUnix org.apache.pig.piggybank.evaluation.datetime.convert.ISOToUnix;
DEFINE UnixToISO org.apache.pig.piggybank.evaluation.datetime.convert.UnixToISO;
DEFINE ISODaysBetween org.apache.pig.piggybank.evaluation.datetime.diff.ISODaysBetween;
DEFINE ISOToMonth org.apache.pig.piggybank.evaluation.datetime.truncate.ISOToMonth;
DEFINE HostExtractor org.apache.pig.piggybank.evaluation.util.apachelogparser.HostExtractor;
DEFINE XPath org.apache.pig.piggybank.evaluation.xml.XPath;
DEFINE ExtremalTupleByNthField org.apache.pig.piggybank.evaluation.ExtremalTupleByNthField('2', 'min');
DEFINE Over org.apache.pig.piggybank.evaluation.Over('long');
DEFINE Stitch org.apache.pig.piggybank.evaluation.Stitch;
v = LOAD 'visits.tsv' AS (name:chararray, at:chararray, url:chararray, xml:chararray, n:int, x:double);
texts = FOREACH v GENERATE Reverse(name), LENGTH(url), HashFNV(name, 100), Stuff(name, 1, 1, '--'), RegexMatch(name, 'a.*'), IsNumeric(name), HostExtractor(url), XPath(xml, 'a/b');
DUMP texts;
--> (nna,28,56,a--n,1,false,www.example.org,one)
--> (bob,19,32,b--b,0,false,example.com,two)
--> (nna,20,56,a--n,1,false,example.net,three)
numbers = FOREACH v GENERATE POW(n, 2), SIGNUM(x), HYPOT(3, 4), org.apache.pig.piggybank.evaluation.math.MAX(n, 5), Bin(n, 'few', 5, 'many');
DUMP numbers;
--> (9.0,-1.0,5.0,5,few)
--> (144.0,1.0,5.0,12,many)
--> (49.0,1.0,5.0,7,many)
dates = FOREACH v GENERATE ISOToUnix(at), UnixToISO((long) n), ISODaysBetween(at, '2020-01-01T00:00:00.000Z'), ISOToMonth(at);
DUMP dates;
--> (1583058030000,1970-01-01T00:00:00.003Z,60,2020-03-01T00:00:00.000Z)
--> (1583366400000,1970-01-01T00:00:00.012Z,64,2020-03-01T00:00:00.000Z)
--> (1609545599000,1970-01-01T00:00:00.007Z,366,2021-01-01T00:00:00.000Z)
by_name = GROUP v BY name;
extremes = FOREACH by_name GENERATE group, ExtremalTupleByNthField(v.(n, x));
DUMP extremes;
--> (ann,(3,-1.5))
--> (bob,(12,2.25))
running = FOREACH by_name { s = ORDER v BY n; GENERATE FLATTEN(Stitch(s.(name, n), Over(s.n, 'sum(int)'))); };
DUMP running;
--> (ann,3,3)
--> (ann,7,10)
--> (bob,12,12)
