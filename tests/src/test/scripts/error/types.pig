-- A clash names both types, and the cast or function that would mend it.
--! file boxes.txt
--| 1;(2,red);{(nut,3),(bolt,1),(nut,3)};[w#4]
--| 2;;;
--| 3;(5,);{};[]
boxes = LOAD 'boxes.txt' USING PigStorage(';')
  AS (id:int, lid:(size:int, color:chararray), parts:{part:(what:chararray, n:int)}, tags:map[int]);
a = FILTER boxes BY lid.color > 1;
b = FOREACH boxes GENERATE (id > 1 ? id : 'none');
c = FOREACH boxes GENERATE (datetime) id;
d = FILTER boxes BY id;
e = FOREACH boxes GENERATE tags.w;
f = FOREACH boxes GENERATE id#'w';
g = FOREACH boxes GENERATE id % 1.5;
h = GROUP boxes BY tags;
i = FOREACH boxes GENERATE SUBSTRING(id, 1, 2);
DUMP (UNION a, b, c, d, e, f, g, h, i);
