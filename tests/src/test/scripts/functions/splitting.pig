-- STRSPLIT has the rules of Java's split, and TOKENIZE drops empty words.
--! file splitting.txt
--| 1|a,b,,c,,
--| 2|,a b  c
--| 3|,,,
--| 4|é,ñ→x→
--| 5|
--| 6|say "hi" (to*all)
--| 7|a.b
a = LOAD 'splitting.txt' USING PigStorage('|') AS (id:int, s:chararray);
b = FOREACH a GENERATE id, STRSPLIT(s), STRSPLIT(s, ','), STRSPLIT(s, ',', -1),
  STRSPLIT(s, ',', 2), STRSPLIT(s, ',', 1), SIZE(STRSPLIT(s, ','));
DESCRIBE b;
--> b: {id: int,(),(),(),(),(),long}
DUMP b;
--> (1,(a,b,,c,,),(a,b,,c),(a,b,,c,,),(a,b,,c,,),(a,b,,c,,),4)
--> (2,(,a,b,,c),(,a b  c),(,a b  c),(,a b  c),(,a b  c),2)
--> (3,(,,,),(),(,,,),(,,,),(,,,),0)
--> (4,(é,ñ→x→),(é,ñ→x→),(é,ñ→x→),(é,ñ→x→),(é,ñ→x→),2)
--> (5,,,,,,)
--> (6,(say,"hi",(to*all)),(say "hi" (to*all)),(say "hi" (to*all)),(say "hi" (to*all)),(say "hi" (to*all)),1)
--> (7,(a.b),(a.b),(a.b),(a.b),(a.b),1)
c = FOREACH a GENERATE id, STRSPLIT(s, '[ ,]+'), STRSPLIT(s, ''), STRSPLIT(s, '→'),
  STRSPLIT(s, '\\.'), SIZE(STRSPLIT(s, '.')), STRSPLIT(s, '('), STRSPLIT(s, ',*', -1);
DUMP c;
--> (1,(a,b,c),(a,,,b,,,,,c,,,,),(a,b,,c,,),(a,b,,c,,),0,,(a,,b,,c,,))
--> (2,(,a,b,c),(,,a, ,b, , ,c),(,a b  c),(,a b  c),0,,(,,a, ,b, , ,c,))
--> (3,(),(,,,,,),(,,,),(,,,),0,,(,,))
--> (4,(é,ñ→x→),(é,,,ñ,→,x,→),(é,ñ,x),(é,ñ→x→),0,,(é,,ñ,→,x,→,))
--> (5,,,,,,,)
--> (6,(say,"hi",(to*all)),(s,a,y, ,",h,i,", ,(,t,o,*,a,l,l,)),(say "hi" (to*all)),(say "hi" (to*all)),0,,(s,a,y, ,",h,i,", ,(,t,o,*,a,l,l,),))
--> (7,(a.b),(a,.,b),(a.b),(a,b),0,,(a,.,b,))
d = FOREACH a GENERATE id, STRSPLITTOBAG(s), STRSPLITTOBAG(s, ','), STRSPLITTOBAG(s, ',', 3);
DESCRIBE d;
--> d: {id: int,{},{},{}}
DUMP d;
--> (1,{(a,b,,c,,)},{(a),(b),(),(c)},{(a),(b),(,c,,)})
--> (2,{(,a),(b),(),(c)},{(),(a b  c)},{(),(a b  c)})
--> (3,{(,,,)},{},{(),(),(,)})
--> (4,{(é,ñ→x→)},{(é),(ñ→x→)},{(é),(ñ→x→)})
--> (5,,,)
--> (6,{(say),("hi"),((to*all))},{(say "hi" (to*all))},{(say "hi" (to*all))})
--> (7,{(a.b)},{(a.b)},{(a.b)})
e = FOREACH a GENERATE id, TOKENIZE(s), TOKENIZE(s, ',.') AS ascii, TOKENIZE(s, '→,') AS arrows,
  TOKENIZE(TRIM(s));
DESCRIBE e;
--> e: {id: int,bag_of_tokenTuples_from_s: {tuple_of_tokens: (token: chararray)},ascii: {tuple_of_tokens: (token: chararray)},arrows: {tuple_of_tokens: (token: chararray)},bag_of_tokenTuples_from_null: {tuple_of_tokens: (token: chararray)}}
DUMP e;
--> (1,{(a),(b),(c)},{(a),(b),(c)},{(a),(b),(c)},{(a),(b),(c)})
--> (2,{(a),(b),(c)},{(a b  c)},{(a b  c)},{(a),(b),(c)})
--> (3,{},{},{},{})
--> (4,{(é),(ñ→x→)},{(é),(ñ→x→)},{(é),(ñ),(x)},{(é),(ñ→x→)})
--> (5,,,,)
--> (6,{(say),(hi),(to),(all)},{(say "hi" (to*all))},{(say "hi" (to*all))},{(say),(hi),(to),(all)})
--> (7,{(a.b)},{(a),(b)},{(a.b)},{(a.b)})
