-- REGISTER of a file that is not there fails, as in Pig.
--! file here.jar
REGISTER here.jar;
REGISTER 'gone.jar';
--> register-missing.pig:4:10: error MISSING_INPUT: there is no file 'gone.jar'
-->   4 | REGISTER 'gone.jar';
-->     |          ^^^^^^^^^^
