-- It is the loader that finds its input missing.
--! jar storage
REGISTER storage.jar;
weighed = LOAD 'june' USING barn.Ledger();
DUMP weighed;
--> missing-input.pig:4:29: error FUNCTION_FAILED: barn.Ledger failed: Input path does not exist: june.ledger
-->   4 | weighed = LOAD 'june' USING barn.Ledger();
-->     |                             ^^^^^^^^^^^
