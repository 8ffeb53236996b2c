package dev.pannage.cli;

import static dev.pannage.cli.Desk.BROKEN;
import static dev.pannage.cli.Desk.PIGS;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;

@Timeout(value = 5, unit = TimeUnit.MINUTES)
class LauncherIT {
  @RegisterExtension static final Desk desk = new Desk();

  private static final String ENDLESS =
      "n = LOAD 'numbers'; m = LOAD 'numbers'; o = LOAD 'numbers'; all = CROSS n, m, o;";

  private final Launcher launcher = new Launcher(desk);

  @Test
  void runsThroughALinkAndLeavesNothingBehind() throws Exception {
    Path link =
        Files.createSymbolicLink(
            desk.path("pig"), desk.path("").relativize(launcher.program().toRealPath()));

    Desk.Result result =
        new Launcher(desk, link)
            .run(
                "-e",
                PIGS
                    + "by_kg = GROUP pigs BY kg > 0; n = FOREACH by_kg GENERATE 'é', COUNT(pigs); DUMP n;");

    assertThat(result).isEqualTo(new Desk.Result(0, "(é,2)\n", "", 0));
    assertThat(desk.list("tmp")).isEmpty();
  }

  @Test
  void aSmallScriptStartsOnlyWhatItNeedsAndDoesNotWaitAtItsEnd() throws Exception {
    Desk.Result result =
        launcher
            .with("JAVA_OPTS", "-Xlog:class+load:file=classes")
            .run("-d", "INFO", "-e", PIGS + "g = GROUP pigs BY kg; STORE g INTO 'out';");

    assertThat(Files.readAllLines(desk.path("classes")))
        .anyMatch(line -> line.endsWith("jobmaster.JobMaster source: shared objects file"))
        .noneMatch(line -> line.matches(".*\\.(JmxMBeanServer|ObjectMapper|ActorSystem) .*"));
    assertThat(result.err()).contains("Stopped BLOB server");
    assertThat(result.status()).isZero();
  }

  @Test
  void hasBuffersForManyShufflesOfOneScan() throws Exception {
    StringBuilder script = new StringBuilder(PIGS);
    for (int i = 0; i < 70; i++) {
      script.append("g = GROUP pigs BY kg + " + i + "; STORE g INTO 'out/" + i + "';\n");
    }

    assertThat(launcher.run("-e", script.toString())).isEqualTo(new Desk.Result(0, "", "", 0));
    assertThat(desk.list("out")).hasSize(70);
  }

  @Test
  void givesUpWhereItCannotMakeItsLock() throws Exception {
    desk.write("job/target/build.lock", "not a link");
    Path copy = Files.createDirectory(desk.path("bin")).resolve("pannage");
    Files.copy(launcher.program(), copy, StandardCopyOption.COPY_ATTRIBUTES);

    Desk.Result result = new Launcher(desk, copy).run("-version");

    assertThat(result.err()).startsWith("pannage: cannot make the build's lock");
    assertThat(result.status()).isEqualTo(8);
  }

  @Test
  void exitsWithPigsStatus() throws Exception {
    Desk.Result result = launcher.run("-e", PIGS + BROKEN + "STORE broken INTO 'out';");

    assertThat(result.err()).startsWith("-e:2:32: error FUNCTION_FAILED").doesNotContain("\tat ");
    assertThat(result.status()).isEqualTo(2);
    assertThat(desk.list("")).containsExactly("pigs.tsv", "stderr", "tmp");
  }

  @Test
  void aDumpStopsWhenItsReaderGoesAway() throws Exception {
    desk.write("numbers", "1\n".repeat(10_000));
    Process process = launcher.start("-e", ENDLESS + "DUMP all;");

    assertThat(process.getInputStream().readNBytes(8)).asString().isEqualTo("(1,1,1)\n");
    process.getInputStream().close();

    assertThat(launcher.finish(process, "")).isEqualTo(new Desk.Result(5, "", "", 0));
    assertThat(desk.list("tmp")).isEmpty();
  }

  @Test
  void aSignalStopsAStreamWhereTheSameCommandFindsIt() throws Exception {
    Launcher stream = launcher.with("XDG_STATE_HOME", desk.path("home").toString());
    for (String row : List.of("ann", "bob")) {
      desk.write("in/" + row, row + "\n");
      Process process =
          stream.start("-stream", "a", "-e", "SET default_parallel 50; a = LOAD 'in'; DUMP a;");
      BufferedReader out = process.inputReader();
      assertThat(out.readLine()).isEqualTo("(" + row + ")");

      process.toHandle().destroy();

      assertThat(out.readLine()).isNull();
      Desk.Result result = stream.finish(process, "");
      assertThat(result.status()).as(result.err()).isZero();
      assertThat(result.err()).contains("~/home/pannage/streams/", "the same command resumes");
    }
  }

  @Test
  void aSignalRemovesTheUnfinishedOutput() throws Exception {
    desk.write("numbers", "1\n".repeat(10_000));
    Process process =
        launcher.start("-e", ENDLESS + "none = FILTER all BY RANDOM() > 2; STORE none INTO 'out';");
    while (process.isAlive() && desk.list("").stream().noneMatch(name -> name.startsWith("."))) {
      Thread.sleep(50);
    }

    process.destroy();

    assertThat(launcher.finish(process, ""))
        .isEqualTo(new Desk.Result(143, "", "interrupted\n", 0));
    assertThat(desk.list("")).containsExactly("numbers", "pigs.tsv", "stderr", "tmp");
    assertThat(desk.list("tmp")).isEmpty();
  }
}
