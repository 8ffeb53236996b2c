-- JsonStorage writes every type, with a schema that JsonLoader finds.
--! file in.txt
--| 1|2.5|true|say "é"\|2020-05-17T10:00:00.000+02:00|(7,x)|{(a),(b)}|[k#v]|12345678901234567890|1.50
--| 2|||||||||
rows = LOAD 'in.txt' USING PigStorage('|')
    AS (n:int, x:double, b:boolean, s:chararray, d:datetime, t:(i:long, u), g:{(w:chararray)}, m:map[], big:biginteger, exact:bigdecimal);
more = FOREACH rows GENERATE *, n * 1.5F, TOTUPLE(n + 1) AS next;
STORE more INTO 'out' USING JsonStorage();
cat out/part-m-00000;
--> {"n":1,"x":2.5,"b":true,"s":"say \"é\"\\","d":"2020-05-17T10:00:00.000+02:00","t":{"i":7,"u":"x"},"g":[{"w":"a"},{"w":"b"}],"m":{"k":"v"},"big":12345678901234567890,"exact":1.50,"val_0":1.5,"next":{"val_0":2}}
--> {"n":2,"x":null,"b":null,"s":null,"d":null,"t":null,"g":null,"m":null,"big":null,"exact":null,"val_0":3.0,"next":{"val_0":3}}
again = LOAD 'out' USING JsonLoader();
DUMP again;
--> (1,2.5,true,say "é"\,2020-05-17T10:00:00.000+02:00,(7,x),{(a),(b)},[k#v],12345678901234567890,1.50,1.5,(2))
--> (2,,,,,,,,,,3.0,(3))
