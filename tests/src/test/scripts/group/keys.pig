-- One key is the group itself, several are a tuple, and ALL is 'all'.
--! file pets.csv
--| rex,dog,3,12.5
--| tom,cat,5,4.25
--| kit,cat,,0.5
--| ,dog,3,30.0
--| bo,,9,
pets = LOAD 'pets.csv' USING PigStorage(',') AS (name:chararray, kind:chararray, age:int, kg:double);
one = GROUP pets BY age % 2;
DESCRIBE one;
--> one: {group: int,pets: {(name: chararray,kind: chararray,age: int,kg: double)}}
DUMP one;
--> (1,{(bo,,9,),(,dog,3,30.0),(tom,cat,5,4.25),(rex,dog,3,12.5)})
--> (,{(kit,cat,,0.5)})
two = GROUP pets BY (kind, (age > 3 ? 'old' : 'young'));
counts = FOREACH two GENERATE FLATTEN(group), group.kind AS again, COUNT_STAR(pets);
DESCRIBE counts;
--> counts: {group::kind: chararray,chararray,again: chararray,long}
DUMP counts;
--> (cat,old,cat,1)
--> (cat,,cat,1)
--> (dog,young,dog,2)
--> (,old,,1)
everyone = GROUP pets ALL;
total = FOREACH everyone GENERATE group, COUNT(pets), AVG(pets.age);
DUMP total;
--> (all,4,5.0)
