-- Functions that arrange the fields of a row.
--! file pluck-and-dimensions.txt
--| ann|1|x
--| bob|2|
DEFINE users PluckTuple('user_');
DEFINE others PluckTuple('.*name', 'false');
DEFINE totals RollupDimensions('all');
a = LOAD 'pluck-and-dimensions.txt' USING PigStorage('|') AS (user_name:chararray, user_id:int, tag:chararray);
b = FOREACH a GENERATE users(*), others(*) AS rest;
DESCRIBE b;
--> b: {plucked: (user_name: chararray,user_id: int),rest: (user_id: int,tag: chararray)}
DUMP b;
--> ((ann,1),(1,x))
--> ((bob,2),(2,))
c = FOREACH a GENERATE CubeDimensions(user_name, tag), totals(user_name, tag) AS rolled;
DESCRIBE c;
--> c: {dimensions: {(user_name: chararray,tag: chararray)},rolled: {(user_name: chararray,tag: chararray)}}
DUMP c;
--> ({(ann,x),(ann,),(,x),(,)},{(ann,x),(ann,all),(all,all)})
--> ({(bob,unknown),(bob,),(,unknown),(,)},{(bob,unknown),(bob,all),(all,all)})
