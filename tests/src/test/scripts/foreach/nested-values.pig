-- A block can name values. Only a constant one takes its alias as its name.
--! file pets.csv
--| rex,dog,3,12.5
--| tom,cat,5,4.25
--| kit,cat,,0.5
--| ,dog,3,30.0
--| bo,,9,
pets = LOAD 'pets.csv' USING PigStorage(',') AS (name:chararray, kind:chararray, age:int, kg:double);
by_kind = GROUP pets BY kind;
r = FOREACH by_kind {
  least = 4;
  key = group;
  old = FILTER pets BY age > least;
  n = COUNT(old);
  n = n + 1;
  GENERATE key, least, n, SUM(old.kg);
};
DESCRIBE r;
--> r: {group: chararray,least: int,long,double}
DUMP r;
--> (cat,4,2,4.25)
--> (dog,4,1,)
--> (,4,2,)
