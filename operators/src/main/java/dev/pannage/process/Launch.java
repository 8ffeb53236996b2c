package dev.pannage.process;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * How to start a process.
 *
 * @param line what follows the shell's {@code exec}
 * @param environment variables beside those of this JVM
 * @param programFolders where to look for programs after the PATH
 */
public record Launch(
    String line, Path folder, Map<String, String> environment, List<Path> programFolders) {
  /** The properties that {@code pig.streaming.environment} lists. */
  public static Map<String, String> environment(Map<String, String> properties) {
    Map<String, String> listed = new TreeMap<>(properties);
    String keys = properties.getOrDefault("pig.streaming.environment", "");
    listed.keySet().retainAll(List.of(keys.strip().split("\\s*,\\s*")));
    return listed;
  }

  ProcessBuilder configure(ProcessBuilder builder) {
    Map<String, String> variables = builder.environment();
    variables.putAll(environment);
    StringBuilder path = new StringBuilder(environment.getOrDefault("PATH", Programs.searchPath()));
    programFolders.forEach(each -> path.append(File.pathSeparator).append(each));
    variables.put("PATH", path.toString());
    return builder.directory(folder.toFile());
  }
}
