-- Bags as sets.
--! file sets.txt
--| 1|{(1),(2),(2),(3),(4)}|{(2),(3),(3),(5)}|{(3),(4)}
--| 2|{(1),(1)}|{}|{(1)}
--| 3|{}|{(1)}|{}
DEFINE Both datafu.pig.sets.SetIntersect();
DEFINE Either datafu.pig.sets.SetUnion();
DEFINE Only datafu.pig.sets.SetDifference();
a = LOAD 'sets.txt' USING PigStorage('|') AS (id:int, x:{t:(n:int)}, y:{(n:int)}, z:{(n:int)});
b = FOREACH a GENERATE id, DIFF(x, y), SUBTRACT(x, y), SUBTRACT(x, null),
  org.apache.pig.builtin.Distinct(x), DIFF(id, 2);
DESCRIBE b;
--> b: {id: int,{},{},{},{},{}}
DUMP b;
--> (1,{(1),(4),(5)},{(1),(4)},{(1),(2),(3),(4)},{(1),(2),(3),(4)},{(1),(2)})
--> (2,{(1)},{(1)},{(1)},{(1)},{})
--> (3,{(1)},{},{},{},{(3),(2)})
c = FOREACH a GENERATE id, Both(x, y) AS both2, Both(x, y, z) AS both3, Either(x, y, z) AS either,
  Only(x, y) AS only2, Only(x, y, z) AS only3;
DESCRIBE c;
--> c: {id: int,both2: {t: (n: int)},both3: {t: (n: int)},either: {t: (n: int)},only2: {t: (n: int)},only3: {t: (n: int)}}
DUMP c;
--> (1,{(2),(3)},{(3)},{(1),(2),(3),(4),(5)},{(1),(4)},{(1)})
--> (2,{},{},{(1)},{(1),(1)},{})
--> (3,{},{},{(1)},{},{})
