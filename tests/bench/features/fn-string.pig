result = FOREACH visits GENERATE LOWER(UPPER(name)), SUBSTRING(title, 1, 5), INDEXOF(title, ' ', 0), TRIM(title),
    CONCAT(name, '/', title), STARTSWITH(title, 'a'), SPRINTF('%s:%d', term, secs);
STORE result INTO '$out/1';
