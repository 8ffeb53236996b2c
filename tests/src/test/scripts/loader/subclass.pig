-- A subclass of PigStorage keeps its options, and reads the schema that it has stored.
--! jar storage
REGISTER storage.jar;
--! file pigs.csv
--| ann,70,{(1)}
--| bo,,{}
pigs = LOAD 'pigs.csv' USING barn.Loud(';', '-tagFile');
DUMP pigs;
--> (pigs.csv,ann,70,{(1)})
--> (pigs.csv,bo,,{})
typed = LOAD 'pigs.csv' USING PigStorage(',') AS (name:chararray, kg:int, litters:{(size:int)});
STORE typed INTO 'out.gz' USING barn.Loud('|', '-schema');
exec;
back = LOAD 'out.gz' USING barn.Loud('|', '-schema');
DESCRIBE back;
--> back: {name: chararray,kg: int,litters: {(size: int)}}
sizes = FOREACH back GENERATE name, SUM(litters.size);
DUMP sizes;
--> (ann!,1)
--> (bo!,)
STORE sizes INTO 'out.gz2' USING barn.Loud('|', '-overwrite true');
exec;
STORE back INTO 'out.gz2' USING barn.Loud('|', '-overwrite true');
exec;
again = LOAD 'out.gz2' USING PigStorage('|');
DUMP again;
--> (ann!!,70,{(1)})
--> (bo!!,,{})
