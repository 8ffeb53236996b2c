DEFINE build BuildBloom('jenkins', '500', '0.01');
filters = FOREACH (GROUP partners ALL) GENERATE build(partners.name) AS names;
likely = FILTER (FILTER visits BY name IS NOT NULL) BY Bloom(filters.names, name);
result = FOREACH likely GENERATE name, ts;
STORE result INTO '$out/1';
