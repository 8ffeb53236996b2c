-- A relation with one row is a value, and one with no row is null.
--! file pets.csv
--| rex,dog,3,12.5
--| tom,cat,5,4.25
--| kit,cat,,0.5
--| ,dog,3,30.0
--| bo,,9,
pets = LOAD 'pets.csv' USING PigStorage(',') AS (name:chararray, kind:chararray, age:int, kg:double);
everyone = GROUP pets ALL;
total = FOREACH everyone GENERATE SUM(pets.kg) AS kg, COUNT(pets) AS n, MAX(pets.age) AS oldest;
nobody = FILTER pets BY age > 100;
shares = FOREACH pets GENERATE name, kg / total.kg, total.$1, nobody.age;
DESCRIBE shares;
--> shares: {name: chararray,double,n: long,age: int}
DUMP shares;
--> (rex,0.26455026455026454,4,)
--> (tom,0.08994708994708994,4,)
--> (kit,0.010582010582010581,4,)
--> (,0.6349206349206349,4,)
--> (bo,,4,)
by_kind = GROUP pets BY kind;
younger = FOREACH by_kind {
  young = FILTER pets BY age < total.oldest;
  GENERATE group, COUNT_STAR(young);
};
DUMP younger;
--> (cat,1)
--> (dog,2)
--> (,0)
sorted = ORDER pets BY kg DESC;
half = LIMIT sorted total.n / 2;
DUMP half;
--> (,dog,3,30.0)
--> (rex,dog,3,12.5)
