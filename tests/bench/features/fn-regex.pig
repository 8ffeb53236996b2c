result = FOREACH visits GENERATE REPLACE(title, '[aeiou]', '_'), REGEX_EXTRACT(title, '(\\w+) (\\w+)', 2), STRSPLIT(title, ' ');
STORE result INTO '$out/1';
