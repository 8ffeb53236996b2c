package dev.pannage.io;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.UUID;
import org.apache.flink.core.fs.FileStatus;

/**
 * Tells whether the process that left a sign still runs. A sign is an empty file whose name ends
 * with its owner. The kernel is asked about an owner on the same Linux machine; any other counts as
 * alive for as long as it keeps renewing its sign.
 */
public final class Owner {
  static final Duration RENEWAL = Duration.ofSeconds(15);
  static final Duration EXPIRY = Duration.ofMinutes(5);

  private static final char MARK = '@';
  private static final int START_TIME = 19;

  /** The same for all processes that see one another under the same ids. */
  private static final String MACHINE = machine();

  private Owner() {}

  /** The name of a sign of this process. */
  static String sign(String stem) throws IOException {
    String process = Long.toString(ProcessHandle.current().pid());
    return stem + MARK + MACHINE + "-" + process + "-" + startTime(process);
  }

  /** What to end a name with, so that {@link #hasEnded} can be asked about this process. */
  public static String ofThisProcess() {
    try {
      return sign("");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Whether the name ends with a process of this machine that no longer runs. */
  public static boolean hasEnded(String name) {
    String[] owner = owner(name);
    try {
      return isHere(owner) && !owner[2].equals(startTime(owner[1]));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String[] owner(String name) {
    return name.substring(name.lastIndexOf(MARK) + 1).split("-", -1);
  }

  private static boolean isHere(String[] owner) {
    return owner.length == 3 && owner[0].equals(MACHINE);
  }

  static boolean isSign(String name) {
    return name.startsWith(RunFolder.PREFIX) && name.indexOf(MARK) > 0;
  }

  static boolean isAlive(FileStatus sign) throws IOException {
    String[] owner = owner(sign.getPath().getName());
    return isHere(owner) ? owner[2].equals(startTime(owner[1])) : isFresh(sign);
  }

  static boolean isFresh(FileStatus file) {
    return System.currentTimeMillis() - file.getModificationTime() < EXPIRY.toMillis();
  }

  /** Tells a process from later ones with its id. It is empty once the process has ended. */
  private static String startTime(String process) throws IOException {
    try {
      String status =
          Files.readString(Path.of("/proc", process, "stat"), StandardCharsets.ISO_8859_1);
      String[] afterName = status.substring(status.lastIndexOf(')') + 2).split(" ", -1);
      return afterName[0].equals("Z") ? "" : afterName[START_TIME];
    } catch (NoSuchFileException ended) {
      return "";
    }
  }

  private static String machine() {
    String name;
    try {
      // The user counts too, since /proc may hide the processes of others.
      name =
          Files.readString(Path.of("/proc/sys/kernel/random/boot_id"))
              + Files.readSymbolicLink(Path.of("/proc/self/ns/pid"))
              + System.getProperty("user.name", "").hashCode();
    } catch (IOException notLinux) {
      name = UUID.randomUUID().toString();
    }
    return name.replaceAll("\\W", "");
  }
}
