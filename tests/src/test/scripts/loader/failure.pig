-- A loader's failure names the statement, the file and the loader's own frames.
--! jar storage
REGISTER storage.jar;
--! file may.ledger
--| mon ann 70
--| mon bo heavy
weighed = LOAD 'may' USING barn.Ledger();
DUMP weighed;
--> failure.pig:7:28: error FUNCTION_FAILED: barn.Ledger failed: NumberFormatException: For input string: "heavy"
-->   7 | weighed = LOAD 'may' USING barn.Ledger();
-->     |                            ^^^^^^^^^^^
-->   it had given 1 row of may.ledger
-->   at barn.Ledger.getNext(Ledger.java:97)
