-- To a simple constant pattern an emoji is two characters; to any other pattern it is one.
--! file words.txt
--| a
--| é
--| 😀
--| a😀b
words = LOAD 'words.txt' AS (word:chararray);
tests = FOREACH words GENERATE word, (word MATCHES '.' ? 1 : 0), (word MATCHES '..' ? 1 : 0),
    (word MATCHES '^.' ? 1 : 0), (word MATCHES 'a?😀b?' ? 1 : 0);
DUMP tests;
--> (a,1,0,1,0)
--> (é,1,0,1,0)
--> (😀,0,1,1,1)
--> (a😀b,0,0,0,1)
