-- What cannot be read or stored as Avro, Parquet or ORC is refused before any job.
--! file in.tsv
--| a file of text, and of nothing else
raw = LOAD 'in.tsv';
a = LOAD 'in.tsv' AS (d:bigdecimal, b:bag{});
p = LOAD 'in.tsv' USING ParquetLoader();
DUMP p;
STORE raw INTO 'o1' USING OrcStorage();
STORE a INTO 'o2' USING ParquetStorer();
STORE a INTO 'o3' USING OrcStorage();
STORE a INTO 'o4' USING OrcStorage('-compres ZLIB');
STORE a INTO 'o5' USING AvroStorage('{"type":"recrod"}');
--> container-mistakes.pig:6:10: error MISSING_INPUT: cannot read in.tsv: it is damaged, cut short or not Parquet (in.tsv is not a Parquet file. Expected magic number at tail, but found [108, 115, 101, 10])
-->   6 | p = LOAD 'in.tsv' USING ParquetLoader();
-->     |          ^^^^^^^^
--> container-mistakes.pig:8:27: error BAD_ARGUMENTS: the relation has no schema, which the file needs; declare its fields with AS
-->   8 | STORE raw INTO 'o1' USING OrcStorage();
-->     |                           ^^^^^^^^^^^^
--> container-mistakes.pig:9:25: error BAD_ARGUMENTS: 'd' is a bigdecimal, which cannot be stored as Parquet; cast it to chararray or to double
-->   9 | STORE a INTO 'o2' USING ParquetStorer();
-->     |                         ^^^^^^^^^^^^^^^
--> container-mistakes.pig:10:25: error BAD_ARGUMENTS: the bag 'b' has no schema, which the file needs; declare its members with AS
-->   10 | STORE a INTO 'o3' USING OrcStorage();
-->      |                         ^^^^^^^^^^^^
--> container-mistakes.pig:11:36: error BAD_ARGUMENTS: there is no option '-compres'
-->   11 | STORE a INTO 'o4' USING OrcStorage('-compres ZLIB');
-->      |                                    ^^^^^^^^^^^^^^^
-->   did you mean '-compress'?
-->   the options are -stripeSize, -rowIndexStride, -bufferSize, -blockPadding, -compress, -keepSingleFieldTuple, -version
--> container-mistakes.pig:12:25: error BAD_ARGUMENTS: this is not an Avro schema: it names a type that does not exist
-->   12 | STORE a INTO 'o5' USING AvroStorage('{"type":"recrod"}');
-->      |                         ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
