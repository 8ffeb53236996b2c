-- Fields that are not named after their keys are read by position, and an array of values is a bag.
--! file in.json
--| {"user-id":1,"tags":["a","b"],"more":{"x":1,"y":null},"code":42}
--| {"user-id":2.9,"tags":[],"more":null,"code":true}
rows = LOAD 'in.json' USING JsonLoader('id:int, tags:{(tag:chararray)}, more:map[], code:chararray');
DESCRIBE rows;
--> rows: {id: int,tags: {(tag: chararray)},more: map[],code: chararray}
DUMP rows;
--> (1,{(a),(b)},[x#1,y#],42)
--> (2,{},,true)
