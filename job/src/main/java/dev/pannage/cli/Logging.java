package dev.pannage.cli;

import dev.pannage.preprocess.Host;
import java.util.Locale;

/** Sets up the log of an embedded Flink, which is silent unless a flag asks for it. */
final class Logging {
  private static final String PREFIX = "org.slf4j.simpleLogger.";
  private static final String LOG4J_LOGGER = "log4j.logger.";

  private Logging() {}

  /** Must run before the first use of any class of Flink's. */
  static void configure(Arguments arguments, Host host) {
    setLevel("defaultLogLevel", "off");
    System.setProperty(PREFIX + "showDateTime", Boolean.toString(!arguments.has(Flag.BRIEF)));
    for (String path : arguments.all(Flag.LOG4J_CONF)) {
      Arguments.readProperties(host, path)
          .forEach(
              (key, value) -> {
                if (key.equals("log4j.rootLogger") || key.equals("rootLogger.level")) {
                  setLevel("defaultLogLevel", value);
                } else if (key.startsWith(LOG4J_LOGGER)) {
                  setLevel("log." + key.substring(LOG4J_LOGGER.length()), value);
                }
              });
    }
    arguments.all(Flag.DEBUG).forEach(level -> setLevel("defaultLogLevel", level));
  }

  /** Log4j lists appenders after the level, and has two levels that SLF4J lacks. */
  private static void setLevel(String key, String log4j) {
    String level = log4j.replaceFirst(",.*", "").strip().toLowerCase(Locale.ROOT);
    System.setProperty(PREFIX + key, level.replace("fatal", "error").replace("all", "trace"));
  }
}
