-- What is wrong with a loader or a storer is found before any job starts.
--! jar storage
REGISTER storage.jar;
a = LOAD 'may' USING barn.Leger();
b = LOAD 'may' USING barn.Journal();
c = LOAD 'may' USING barn.Loud(',');
weighed = LOAD 'may' USING barn.Ledger();
STORE weighed INTO 'out' USING barn.Ledger();
STORE (FOREACH (GROUP weighed ALL) GENERATE weighed) INTO 'bags' USING barn.Journal();
--> mistakes.pig:4:22: error UNKNOWN_FUNCTION: there is no loader 'barn.Leger'
-->   4 | a = LOAD 'may' USING barn.Leger();
-->     |                      ^^^^^^^^^^
-->   its class is not in storage.jar
--> mistakes.pig:5:22: error BAD_ARGUMENTS: barn.Journal cannot be used: it does not extend org.apache.pig.LoadFunc
-->   5 | b = LOAD 'may' USING barn.Journal();
-->     |                      ^^^^^^^^^^^^
--> mistakes.pig:6:22: error BAD_ARGUMENTS: barn.Loud cannot be used: it has no public constructor with 1 argument; DEFINE gives a function its arguments, as in DEFINE f barn.Loud('a')
-->   6 | c = LOAD 'may' USING barn.Loud(',');
-->     |                      ^^^^^^^^^
--> mistakes.pig:8:32: error BAD_ARGUMENTS: barn.Ledger cannot be used: it does not extend org.apache.pig.StoreFuncInterface
-->   8 | STORE weighed INTO 'out' USING barn.Ledger();
-->     |                                ^^^^^^^^^^^
--> mistakes.pig:9:72: error BAD_ARGUMENTS: barn.Journal cannot be used: IOException: a journal holds no bags
-->   9 | STORE (FOREACH (GROUP weighed ALL) GENERATE weighed) INTO 'bags' USING barn.Journal();
-->     |                                                                        ^^^^^^^^^^^^
-->   at barn.Journal.checkSchema(Journal.java:48)
