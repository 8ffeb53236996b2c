-- A loader resolves its own path and has its own schema, which AS can rename and cast. Each LOAD has its own projection.
--! jar storage
REGISTER storage.jar;
--! file may.ledger
--| mon ann 70
--| mon bo 91
--| torn
--| tue ann 72
weighed = LOAD 'may' USING barn.Ledger();
DESCRIBE weighed;
--> weighed: {day: chararray,name: chararray,kg: int,asked: chararray}
renamed = LOAD 'may' USING barn.Ledger() AS (d, who, weight:double, a);
DESCRIBE renamed;
--> renamed: {d: chararray,who: chararray,weight: double,a: chararray}
most = FOREACH (GROUP renamed BY who) GENERATE group AS who, MAX(renamed.weight) AS weight;
days = FOREACH (JOIN weighed BY name, most BY who) GENERATE day, name, kg / weight;
DUMP days;
--> (mon,bo,1.0)
--> (tue,ann,1.0)
--> (mon,ann,0.9722222222222222)
