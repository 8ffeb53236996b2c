-- A loader's location need not be a file, and its job has the settings of its start.
--! jar storage
REGISTER storage.jar;
sheep = LOAD 'flock://3' USING barn.Sheep() AS (n:int);
SET sheep.size 2;
DUMP sheep;
--> (3)
--> (4)
--> (5)
--> (6)
--> (1)
--> (2)
