-- An argument that a function cannot use gives null and is counted.
--! warnings
--! file rows.txt
--| abc	0
--| abcdef	0
a = LOAD 'rows.txt' AS (s:chararray, n:int);
b = FOREACH a GENERATE SUBSTRING(s, 4, 6), 6 / n;
DUMP b;
--> (,)
--> (ef,)
--> warnings.pig:7:24: warning BAD_ARGUMENT: a function could not use its argument and gave null
-->   7 | b = FOREACH a GENERATE SUBSTRING(s, 4, 6), 6 / n;
-->     |                        ^^^^^^^^^^^^^^^^^^
-->   once: 'abc' in rows.txt, line 1
--> warnings.pig:7:44: warning DIVISION_BY_ZERO: a division by zero gave null
-->   7 | b = FOREACH a GENERATE SUBSTRING(s, 4, 6), 6 / n;
-->     |                                            ^^^^^
-->   2 times, such as '6' in rows.txt, line 1
