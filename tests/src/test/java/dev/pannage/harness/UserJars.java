package dev.pannage.harness;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.apache.flink.util.FileUtils;

/** The jars that users would bring: each folder of src/test/jars, compiled against Pig alone. */
public final class UserJars {
  private static final Path SOURCES = Path.of("src/test/jars");
  private static final Path PIG = Path.of("target/pig");
  private static final Map<String, Path> BUILT = new HashMap<>();

  private UserJars() {}

  /** Puts {@code NAME.jar} into the folder. */
  public static synchronized void copy(String name, Path folder) throws IOException {
    if (!BUILT.containsKey(name)) {
      BUILT.put(name, build(name));
    }
    Files.copy(BUILT.get(name), folder.resolve(name + ".jar"));
  }

  private static Path build(String name) throws IOException {
    Path home = Path.of("target/jars", name);
    FileUtils.deleteDirectory(home.toFile());
    String classes = home.resolve("classes").toString();
    String classPath = String.join(File.pathSeparator, files(PIG));
    List<String> javac =
        new ArrayList<>(List.of("-proc:none", "-g", "-cp", classPath, "-d", classes));
    javac.addAll(files(SOURCES.resolve(name)));
    run("javac", javac);
    Path jar = home.resolve(name + ".jar");
    run("jar", List.of("cf", jar.toString(), "-C", classes, "."));
    return jar;
  }

  private static List<String> files(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files.filter(Files::isRegularFile).map(Path::toString).toList();
    }
  }

  private static void run(String tool, List<String> arguments) {
    StringWriter said = new StringWriter();
    PrintWriter out = new PrintWriter(said);
    int status =
        ToolProvider.findFirst(tool).orElseThrow().run(out, out, arguments.toArray(String[]::new));
    assertThat(status).as("%s", said).isZero();
  }
}
