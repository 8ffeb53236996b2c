DEFINE md5 datafu.pig.hash.MD5();
known = FILTER visits BY name IS NOT NULL;
result = FOREACH known GENERATE md5(name), org.apache.pig.piggybank.evaluation.string.Reverse(title);
STORE result INTO '$out/1';
