-- Jython functions, with each way to give their schema, and a module of their own.
--! file units.py
--| POUNDS = 2
--! file farm.py
--| import re, units
--| from java.lang import Math
--| @outputSchema('lb:int')
--| def pounds(kg):
--|     return None if kg is None else Math.abs(kg) * units.POUNDS
--| @outputSchemaFunction('same')
--| def twice(x):
--|     return x and x + x
--| @schemaFunction('same')
--| def same(schema):
--|     return schema
--| @outputSchema('letters:{(letter:chararray)}')
--| def vowels(word):
--|     return re.findall('[aeiou]', word)
--| def index(rows):
--|     return dict((row[0] or '?', row[2]) for row in rows)
REGISTER 'farm.py' USING jython AS farm;
--! file pigs.csv
--| ann,sow,70
--| bo,boar,91
--| cyril,boar,84
--| ,sow,
pigs = LOAD 'pigs.csv' USING PigStorage(',') AS (name:chararray, sex:chararray, kg:int);
a = FOREACH pigs GENERATE farm.pounds(kg), farm.twice(name), FLATTEN(farm.vowels(sex));
DESCRIBE a;
--> a: {lb: int,name: chararray,letters::letter: chararray}
DUMP a;
--> (140,annann,o)
--> (182,bobo,o)
--> (182,bobo,a)
--> (168,cyrilcyril,o)
--> (168,cyrilcyril,a)
--> (,,o)
b = FOREACH (GROUP pigs BY sex) GENERATE group, farm.index(pigs);
DUMP b;
--> (sow,[ann#70,?#])
--> (boar,[cyril#84,bo#91])
