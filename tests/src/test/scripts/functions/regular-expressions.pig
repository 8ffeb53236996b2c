-- Groups, searches and replacements.
--! file regular-expressions.txt
--| 1|ann=12,bob=7
--| 2|zoë=3
--| 3|nothing
--| 4|
--| 5|a.b.c
DEFINE whole REGEX_EXTRACT('true');
DEFINE part REGEX_EXTRACT_ALL('false');
a = LOAD 'regular-expressions.txt' USING PigStorage('|') AS (id:int, s:chararray);
b = FOREACH a GENERATE id, REGEX_EXTRACT(s, '([^=]+)=(\\d+)', 1), REGEX_EXTRACT(s, '\\d+', 0),
  REGEX_EXTRACT(s, '(o)', 2), whole(s, '(.*)=\\d', 1), REGEX_EXTRACT_ALL(s, '([^=]+)=(\\d)(x)?'),
  part(s, '(.)=(\\d)');
DUMP b;
--> (1,ann,12,,ann=12,bob,,(n,1))
--> (2,zoë,3,,zoë,(zoë,3,),(ë,3))
--> (3,,,,,,)
--> (4,,,,,,)
--> (5,,,,,,)
c = FOREACH a GENERATE id, REGEX_SEARCH(s, '(\\d+)'), REPLACE(s, '=', ' → '),
  REPLACE(s, '\\.', ''), REPLACE(s, '[aeë]', '_'), REPLACE(s, '(\\w)=', '<\$1>'),
  REPLACE(s, '', '-'), REPLACE(s, '(', 'x'), REPLACE(s, '=', '\$2'),
  REPLACE(s, '=', (chararray) null);
DESCRIBE c;
--> c: {id: int,bag_0: {(match: chararray)},chararray,chararray,chararray,chararray,chararray,chararray,chararray,chararray}
DUMP c;
--> (1,{(12),(7)},ann → 12,bob → 7,ann=12,bob=7,_nn=12,bob=7,an<n>12,bo<b>7,-a-n-n-=-1-2-,-b-o-b-=-7-,,,)
--> (2,{(3)},zoë → 3,zoë=3,zo_=3,zoë=3,-z-o-ë-=-3-,,,)
--> (3,,nothing,nothing,nothing,nothing,-n-o-t-h-i-n-g-,,nothing,nothing)
--> (4,,,,,,,,,)
--> (5,,a.b.c,abc,_.b.c,a.b.c,-a-.-b-.-c-,,a.b.c,a.b.c)
