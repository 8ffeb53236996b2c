-- A schema that the script gives renames, widens and drops fields, in either AvroStorage's notation.
--! file in.tsv
--| ann	70
--! file pig.avsc
--| {"type":"record","name":"Pig","fields":[{"name":"size","type":"double"},{"name":"pen","type":"string","default":"north"}]}
a = LOAD 'in.tsv' AS (name:chararray, kg:int);
STORE a INTO 'own' USING AvroStorage('{"type":"record","name":"Pig","fields":[{"name":"nick","type":"string"},{"name":"size","type":"long"}]}');
STORE a INTO 'other' USING org.apache.pig.piggybank.storage.avro.AvroStorage('{"schema":{"type":"record","name":"Pig","fields":[{"name":"nick","type":"string"},{"name":"size","type":"float"}]}}');
exec;
own = LOAD 'own' USING AvroStorage('', '-f pig.avsc');
DUMP own;
--> (70.0,north)
other = LOAD 'other' USING org.apache.pig.piggybank.storage.avro.AvroStorage('no_schema_check') AS (who, kg);
DESCRIBE other;
--> other: {who: chararray,kg: float}
DUMP other;
--> (ann,70.0)
