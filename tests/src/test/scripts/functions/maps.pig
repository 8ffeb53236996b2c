-- Keys and values, of typed and untyped maps.
--! file maps.txt
--| [a#1,b#2,c#1]|[k#v,é#w]
--| []|[]
--| |
a = LOAD 'maps.txt' USING PigStorage('|') AS (m:map[int], u:map[]);
b = FOREACH a GENERATE KEYSET(m), VALUELIST(m), VALUESET(m), INVERSEMAP(m), KEYSET(u),
  VALUELIST(u), VALUESET(u), INVERSEMAP(u), m#'a', u#'é', m#'none';
DESCRIBE b;
--> b: {{(chararray)},{(int)},{(int)},map[],{(chararray)},{(bytearray)},{(bytearray)},map[],int,bytearray,int}
DUMP b;
--> ({(a),(b),(c)},{(1),(2),(1)},{(1),(2)},[1#{(a),(c)},2#{(b)}],{(é),(k)},{(w),(v)},{(w),(v)},[v#{(k)},w#{(é)}],1,w,)
--> ({},{},{},[],{},{},{},[],,,)
--> (,,,,,,,,,,)
