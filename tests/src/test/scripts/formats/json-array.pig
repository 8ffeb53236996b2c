-- A file that is one array is refused, with the way to rewrite it.
--! differs Pig gives a row of nulls
--! file in.json
--| [{"n":1},{"n":2}]
rows = LOAD 'in.json' USING JsonLoader('n:int');
DUMP rows;
