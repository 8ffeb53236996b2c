-- BinStorage keeps types. A file that exists has the schema of its first row, which longer rows need not fit.
--! file in.txt
--| ann,3,{(1),(2)}
--| bob,1,{}
rows = LOAD 'in.txt' USING PigStorage('|') AS (line:chararray);
typed = FOREACH rows GENERATE SUBSTRING(line, 0, 3), SIZE(line), TOBAG(1, 2), FLATTEN(STRSPLIT(line, ','));
STORE typed INTO 'out' USING BinStorage();
exec;
again = LOAD 'out' USING BinStorage();
DESCRIBE again;
--> again: {chararray,long,{(int)},chararray,chararray,chararray,chararray}
sums = FOREACH again GENERATE $0, $1 + 1, SUM($2);
DUMP sums;
--> (ann,16,3)
--> (bob,9,3)
grouped = GROUP again BY $1;
counts = FOREACH grouped GENERATE group, MAX(again.$0);
DUMP counts;
--> (8,bob)
--> (15,ann)
