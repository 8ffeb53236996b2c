%default best 20
DEFINE busiest(rows, key, count) RETURNS top {
  counted = FOREACH (GROUP $rows BY $key) GENERATE group AS value, COUNT_STAR($rows) AS size;
  sorted = ORDER counted BY size DESC, value;
  $top = LIMIT sorted $count;
};
terms = busiest(visits, term, $best);
addresses = busiest(visits, ip, $best);
STORE terms INTO '$out/1';
STORE addresses INTO '$out/2';
