-- How each arm of an experiment did in each section and language
enrolled = FILTER views BY attributes#'trial3' IS NOT NULL AND attributes#'section' != 'help';
scored = FOREACH enrolled GENERATE (chararray) attributes#'trial3' AS arm, (chararray) attributes#'section' AS section,
    (chararray) attributes#'lang' AS lang, (int) attributes#'score' AS score, SIZE(attributes) - 3 AS trials, dwell;
by_arm = GROUP scored BY (arm, section, lang);
result = FOREACH by_arm GENERATE FLATTEN(group), AVG(scored.score), MAX(scored.trials), SUM(scored.dwell);
STORE result INTO '$out/1';
