package dev.pannage.resume;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;

/** Says where the state of a stream goes when nobody has named a folder. */
public final class StateHome {
  private static final int DIGEST_BYTES = 6;
  private static final int LONGEST_NAME = 40;

  private StateHome() {}

  /** A folder of the user's that is the same for the same command, and only for that. */
  public static Path folderOf(String script, Path workingFolder, List<String> command) {
    List<String> facts = new ArrayList<>(command);
    facts.add(workingFolder.normalize().toString());
    String base = System.getenv().getOrDefault("XDG_STATE_HOME", "");
    String home = System.getenv().getOrDefault("HOME", System.getProperty("user.home"));
    return (base.startsWith("/") ? Path.of(base) : Path.of(home, ".local/state"))
        .resolve("pannage/streams")
        .resolve(nameOf(script, facts));
  }

  /** A file's name that shows the script, and tells one list of facts from any other. */
  public static String nameOf(String script, List<String> facts) {
    String name = script.replaceAll("^.*[/:]|\\.pig$", "").replaceAll("\\W+", "-");
    byte[] digest = sha256().digest(String.join("\0", facts).getBytes(StandardCharsets.UTF_8));
    return name.substring(0, Math.min(name.length(), LONGEST_NAME)).replaceFirst("^[-_]+", "")
        + "-"
        + HexFormat.of().formatHex(digest, 0, DIGEST_BYTES);
  }

  private static MessageDigest sha256() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError("every Java has it", e);
    }
  }
}
