-- NaN is a number, the last of a map's repeated keys wins, and bytes that are not UTF-8 are reported.
--! differs Pig gives nulls for NaN, and fails on a typed map
--! warnings
--! bytes in.json
--| {"x":NaN,"m":{"k":1,"k":2},"title":"a"} \x0D\x0A{"x":1,"m":{},"s":"caf\xE9"}
rows = LOAD 'in.json' USING JsonLoader('x:double, m:map[int], s:chararray');
more = FOREACH rows GENERATE x, m#'k' + 1, SIZE(m), s;
DUMP more;
--> (NaN,3,1,a)
--> (1.0,,0,caf�)
--> json-odd-values.pig:6:8: warning JSON_KEY: a key that the schema lacks was read as the field in its position; name the field after it
-->   6 | rows = LOAD 'in.json' USING JsonLoader('x:double, m:map[int], s:chararray');
-->     |        ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
-->   once: 'title' in in.json, line 1
--> json-odd-values.pig:6:8: warning INVALID_UTF8: text is not UTF-8, and its unreadable bytes became U+FFFD; save the file as UTF-8
-->   6 | rows = LOAD 'in.json' USING JsonLoader('x:double, m:map[int], s:chararray');
-->     |        ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
-->   once: '{"x":1,"m":{},"s":"caf�"}' in in.json, line 2
