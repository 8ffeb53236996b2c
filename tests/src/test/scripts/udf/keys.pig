-- A result that is not of its declared type matches and sorts as one that is.
--! differs Pig crashes on such a key
--! file farm.py
--| @outputSchema('n:long')
--| def number(text):
--|     return long(text) if text.startswith('-') else int(text)
--! file numbers.txt
--| 7
--| -3
REGISTER farm.py USING jython;
made = FOREACH (LOAD 'numbers.txt' AS (text:chararray)) GENERATE number(text);
read = LOAD 'numbers.txt' AS (n:long);
both = JOIN made BY n, read BY n;
DUMP both;
--> (-3,-3)
--> (7,7)
sorted = ORDER made BY n;
DUMP sorted;
--> (-3)
--> (7)
