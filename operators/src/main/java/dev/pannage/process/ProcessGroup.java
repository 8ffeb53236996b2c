package dev.pannage.process;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.apache.flink.util.IOUtils;

/**
 * A command with all that it starts. A second, idle process holds a pipe from this JVM and kills
 * the group when that closes, so nothing outlives the JVM, however it ends.
 */
final class ProcessGroup {
  /** Such programs as {@code timeout} leave the group, but stay in its session. */
  private static final String GUARD =
      """
      trap '' INT QUIT TERM HUP
      read -r pid || exit
      read -r end
      kill -9 "-$pid" "$pid"
      for stat in $(grep -ls ") . [0-9]* [0-9]* $pid [^)]*$" /proc/[0-9]*/stat); do
        stat=${stat#/proc/}
        kill -9 "${stat%/stat}"
      done
      """;

  /** Pig runs commands with bash, and scripts rely on it for such words as {@code $'\t'}. */
  private static final String SHELL = Programs.find("bash") == null ? "sh" : "bash";

  /** Java cannot make a process group. Without this program, only living descendants are found. */
  private static final boolean HAS_SETSID = Programs.find("setsid") != null;

  final Process leader;
  private final Process guard;

  ProcessGroup(Launch launch) throws IOException {
    guard =
        inNewGroup("sh", GUARD)
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    try {
      leader = launch.configure(inNewGroup(SHELL, "exec " + launch.line())).start();
    } catch (IOException | RuntimeException e) {
      guard.getOutputStream().close();
      throw e;
    }
    guard.getOutputStream().write((leader.pid() + "\n").getBytes(StandardCharsets.US_ASCII));
    guard.getOutputStream().flush();
  }

  private static ProcessBuilder inNewGroup(String shell, String line) {
    return HAS_SETSID
        ? new ProcessBuilder("setsid", shell, "-c", line)
        : new ProcessBuilder(shell, "-c", line);
  }

  /** Kills whatever is left of the group, and the descendants that have moved to another. */
  synchronized void kill() {
    List<ProcessHandle> descendants = leader.isAlive() ? leader.descendants().toList() : List.of();
    IOUtils.closeQuietly(guard.getOutputStream());
    guard.onExit().join();
    leader.toHandle().destroyForcibly();
    descendants.forEach(ProcessHandle::destroyForcibly);
  }
}
