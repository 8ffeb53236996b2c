DEFINE hex InvokeForString('java.lang.Long.toHexString', 'long');
result = FOREACH visits GENERATE hex(ip), secs;
STORE result INTO '$out/1';
