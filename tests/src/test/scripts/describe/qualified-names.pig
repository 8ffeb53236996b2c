-- Each JOIN and FLATTEN adds a qualifier, and any ending of a name finds the field.
a = LOAD 'a' AS (k:int, x:chararray);
b = LOAD 'b' AS (k:long, y);
j = JOIN a BY k, b BY k;
g = GROUP j BY a::k;
f = FOREACH g GENERATE group, FLATTEN(j);
DESCRIBE f;
--> f: {group: int,j::a::k: int,j::a::x: chararray,j::b::k: long,j::b::y: bytearray}
p = FOREACH f GENERATE x, b::k, j::a::k, j::b::y;
DESCRIBE p;
--> p: {j::a::x: chararray,j::b::k: long,j::a::k: int,j::b::y: bytearray}
