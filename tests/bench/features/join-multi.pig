again = FOREACH users GENERATE name, city;
joined = JOIN visits BY name, users BY name, again BY name;
result = FOREACH joined GENERATE ip, age, again::city;
STORE result INTO '$out/1';
