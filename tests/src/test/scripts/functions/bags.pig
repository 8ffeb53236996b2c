-- Functions that take a bag apart or pick from it.
--! file bags.txt
--| 1|{(a,3),(é,),(c,9),(d,1)}
--| 2|{}
--| 3|
--| 4|{(,1),(b,2)}
DEFINE bottom TOP('ASC');
a = LOAD 'bags.txt' USING PigStorage('|') AS (id:int, xs:{(s:chararray, n:int)});
b = FOREACH a GENERATE id, BagToString(xs), BagToString(xs.s, ', '), BagToTuple(xs) AS members;
DESCRIBE b;
--> b: {id: int,chararray,chararray,members: ()}
DUMP b;
--> (1,a_3_é_null_c_9_d_1,a, é, c, d,(a,3,é,,c,9,d,1))
--> (2,,,())
--> (3,,,)
--> (4,1_b_2,b,(,1,b,2))
c = FOREACH a GENERATE id, TOP(2, 1, xs), bottom(1, 0, xs) AS least, TOP(0, 1, xs) AS none;
DESCRIBE c;
--> c: {id: int,xs: {(s: chararray,n: int)},least: {(s: chararray,n: int)},none: {(s: chararray,n: int)}}
DUMP c;
--> (1,{(a,3),(c,9)},{(a,3)},{})
--> (2,{},{},{})
--> (3,,,)
--> (4,{(,1),(b,2)},{(,1)},{})
