-- Piggybank's storer takes types from its options and from other files, and a lone tuple for the row.
--! file in.tsv
--| ann	70	(1,x)
--! file pig.avsc
--| {"type":"record","name":"Pig","fields":[{"name":"pen","type":{"type":"record","name":"Pen","fields":[{"name":"east","type":"double"},{"name":"row","type":"string"}]}}]}
a = LOAD 'in.tsv' AS (name:chararray, kg:int, t:(x:long,y:chararray));
STORE a INTO 'typed' USING org.apache.pig.piggybank.storage.avro.AvroStorage(
    'schema_file', 'pig.avsc', 'field0', 'notnull', 'field1', 'long', 'field2', 'def:pen');
t = FOREACH a GENERATE t;
STORE t INTO 'lone' USING org.apache.pig.piggybank.storage.avro.AvroStorage('{"nullable": false, "index": 1}');
exec;
typed = LOAD 'typed' USING org.apache.pig.piggybank.storage.avro.AvroStorage();
DESCRIBE typed;
--> typed: {name: chararray,kg: long,t: (east: double,row: chararray)}
DUMP typed;
--> (ann,70,(1.0,x))
lone = LOAD 'lone' USING org.apache.pig.piggybank.storage.avro.AvroStorage();
DESCRIBE lone;
--> lone: {x: long,y: chararray}
DUMP lone;
--> (1,x)
