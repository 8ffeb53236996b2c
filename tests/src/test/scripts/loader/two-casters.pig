-- After a UNION, nothing tells which loader a bytearray came from.
--! jar storage
REGISTER storage.jar;
--! file n.csv
--| 10
hex = LOAD 'n.csv' USING barn.Hex() AS (n);
plain = LOAD 'n.csv' AS (n);
numbers = FOREACH (UNION hex, plain) GENERATE (int) n;
DUMP numbers;
--> two-casters.pig:8:47: error BAD_CAST: this bytearray may come from either of two loaders that cast differently
-->   8 | numbers = FOREACH (UNION hex, plain) GENERATE (int) n;
-->     |                                               ^^^^^^^
-->   give it a type before the relations meet
