-- Keys may come in any order, be missing or be extra. A bad line keeps the fields before its fault.
--! differs Pig reads by position, and makes a row of a blank line
--! warnings
--! file in.json
--| {"at":{"y":2,"x":1},"extra":[1,{"n":9}],"n":"7","raw":{"a":[1]}}
--|
--| {"extra":0,"n":8}
--| {"n":9,"at":{"x":
--| {"n":"many"}
rows = LOAD 'in.json' USING JsonLoader() AS (n:int, at:(x:int, y:int), raw:chararray);
DUMP rows;
