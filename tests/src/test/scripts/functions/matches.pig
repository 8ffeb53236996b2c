-- MATCHES tests the whole text. In a simple constant pattern, a dot also matches a line break.
--! file matches.txt
--| abc|a.c
--| abcabc|(abc)+
--| ab|b
--| éa.c|é.*
--| |x
--| a|
a = LOAD 'matches.txt' USING PigStorage('|') AS (s:chararray, p:chararray);
b = FOREACH a GENERATE s, (s MATCHES 'abc' ? 1 : 0), (s MATCHES 'ab.*' ? 1 : 0),
  (s MATCHES '.*c' ? 1 : 0), (s MATCHES '.*\\..*' ? 1 : 0), (s MATCHES 'abc.*abc' ? 1 : 0),
  (s MATCHES 'a.*b.*b.*' ? 1 : 0), (s MATCHES '(?i)É\\w.c|A' ? 1 : 0), (s MATCHES '.a.c' ? 1 : 0),
  (s MATCHES p ? 1 : 0);
DUMP b;
--> (abc,1,1,1,0,0,0,0,0,1)
--> (abcabc,0,1,1,0,1,1,0,0,1)
--> (ab,0,1,0,0,0,0,0,0,0)
--> (éa.c,0,0,1,1,0,0,0,1,1)
--> (,,,,,,,,,)
--> (a,0,0,0,0,0,0,1,0,)
c = FOREACH a GENERATE s, (CONCAT(s, '\n') MATCHES 'a.*' ? 1 : 0),
  (CONCAT(s, '\n') MATCHES '^a.*' ? 1 : 0), (CONCAT(s, '\n') MATCHES 'ab.' ? 1 : 0);
DUMP c;
--> (abc,1,0,0)
--> (abcabc,1,0,0)
--> (ab,1,0,1)
--> (éa.c,0,0,0)
--> (,,,)
--> (a,1,0,0)
