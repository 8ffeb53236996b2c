-- A look-up in the text of a map gives what the whole map would.
--! file rows
--| plain;[a#1,b#2]
--| twice;[a#1,b#2,a#3]
--| no value;[a#,b#2]
--| in a value;[b#[a#9],c#(a#8,7)]
--| longer key;[ab#1,ba#2]
--| no number;[a#one]
--| cut short;[a#1,b#2
--| empty;[]
--| null;
untyped = LOAD 'rows' USING PigStorage(';') AS (name:chararray, m:map[]);
values = FOREACH untyped GENERATE name, m#'a', m#'b';
DUMP values;
--> (plain,1,2)
--> (twice,3,2)
--> (no value,,2)
--> (in a value,,[a#9])
--> (longer key,,)
--> (no number,one,)
--> (cut short,,)
--> (empty,,)
--> (null,,)
typed = LOAD 'rows' USING PigStorage(';') AS (name:chararray, m:map[int]);
sorted = ORDER typed BY name;
numbers = FOREACH sorted GENERATE name, m#'a' + 1;
DUMP numbers;
--> (cut short,)
--> (empty,)
--> (in a value,)
--> (longer key,)
--> (no number,)
--> (no value,)
--> (null,)
--> (plain,2)
--> (twice,4)
