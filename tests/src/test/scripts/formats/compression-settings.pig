-- Pig's settings compress the parts, whose names then say how to read them.
--! file in.txt
--| a
SET output.compression.enabled true;
SET output.compression.codec org.apache.hadoop.io.compress.BZip2Codec;
rows = LOAD 'in.txt' AS (s:chararray);
STORE rows INTO 'out';
again = LOAD 'out' USING PigStorage(',', '-tagFile');
DUMP again;
--> (part-m-00000.bz2,a)
