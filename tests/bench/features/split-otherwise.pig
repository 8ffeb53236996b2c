narrow = FOREACH visits GENERATE ip, revenue;
SPLIT narrow INTO large IF revenue > 900.0, result OTHERWISE ALL;
STORE large INTO '$out/2';
STORE result INTO '$out/1';
