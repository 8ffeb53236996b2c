-- A codec that is not there is an error that lists those that are.
--! file in.txt
--| a
SET output.compression.enabled true;
SET output.compression.codec com.hadoop.compression.lzo.LzopCodec;
rows = LOAD 'in.txt';
STORE rows INTO 'out';
--> error RUN_FAILED: output cannot be compressed with com.hadoop.compression.lzo.LzopCodec; set one of these codecs of org.apache.hadoop.io.compress: GzipCodec, BZip2Codec, ZStandardCodec, SnappyCodec, Lz4Codec, DefaultCodec
