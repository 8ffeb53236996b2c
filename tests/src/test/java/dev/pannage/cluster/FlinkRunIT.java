package dev.pannage.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** {@code flink run} on a session cluster. */
class FlinkRunIT {
  @RegisterExtension static final Sessions sessions = new Sessions();

  private static final String JAR = Workplace.JAR.toString();
  private static final String SUBMITTED = "Job has been submitted with JobID ";

  @ParameterizedTest
  @MethodSource(Release.EACH)
  void attachedItWaitsForEachJobAndPrintsOnTheClient(Release release) throws Exception {
    FlinkCluster cluster = sessions.of(release);
    Path home = release.folder("attached");
    String script =
        Farm.write(
            home,
            Farm.TOTALS
                + """
                STORE totals INTO '$home/totals';
                again = LOAD '$home/totals';
                DUMP again;
                """);

    Child client =
        cluster.run(JAR, "-p", "home=" + home, "-p", "login=" + Farm.CREDENTIAL, script).succeed();

    assertThat(jobs(client)).hasSize(2);
    assertThat(client.out())
        .filteredOn(line -> !line.startsWith(SUBMITTED))
        .containsExactlyInAnyOrderElementsOf(Farm.DUMPED);
    assertThat(Workplace.stored(home.resolve("totals")))
        .containsExactlyInAnyOrderElementsOf(Farm.STORED);
    assertThat(cluster.logged())
        .isNotEmpty()
        .filteredOn(line -> line.contains(Farm.CREDENTIAL))
        .isEmpty();
  }

  @ParameterizedTest
  @MethodSource(Release.EACH)
  void detachedItsOneJobCommitsAndPrintsWithoutTheClient(Release release) throws Exception {
    FlinkCluster cluster = sessions.of(release);
    Path home = release.folder("detached");
    // The command holds the job back until the client has gone.
    String script =
        Farm.write(
            home,
            Farm.TOTALS
                + """
                late = STREAM totals THROUGH `timeout 300 sh $home/gate.sh $home/open` AS (wood, kg);
                STORE late INTO '$home/totals';
                DUMP late;
                """);
    Files.writeString(home.resolve("gate.sh"), "until [ -e \"$1\" ]; do sleep 0.2; done; cat\n");

    Child client;
    try {
      client = cluster.run("-d", JAR, "-p", "home=" + home, script).succeed();
      assertThat(home.resolve("totals")).doesNotExist();
    } finally {
      Files.createFile(home.resolve("open"));
    }

    assertThat(client.out()).hasSize(1);
    cluster.rest().awaitSuccess(jobs(client).get(0));
    assertThat(Workplace.stored(home.resolve("totals")))
        .containsExactlyInAnyOrderElementsOf(Farm.STORED);
    assertThat(cluster.printed()).containsOnlyOnceElementsOf(Farm.DUMPED);
  }

  @ParameterizedTest
  @MethodSource(Release.EACH)
  void aFailedAssertIsShownAtItsLineAndNotRetried(Release release) throws Exception {
    FlinkCluster cluster = sessions.of(release);
    Path home = release.folder("failed");
    String script =
        Farm.write(
            home,
            Farm.TOTALS + "ASSERT pigs BY kg < 80, 'too fat';\nSTORE pigs INTO '$home/lean';\n");

    Child client = cluster.run(JAR, "-p", "home=" + home, script);

    assertThat(client.status()).isEqualTo(1);
    assertThat(client.err()).contains("job.pig:4:", "too fat").doesNotContain("\tat ");
    assertThat(cluster.rest().failures(jobs(client).get(0))).hasSize(1);
    assertThat(Workplace.names(home)).containsExactly("job.pig", "pigs.tsv");
  }

  static List<String> jobs(Child client) throws IOException {
    return client.out().stream()
        .filter(line -> line.startsWith(SUBMITTED))
        .map(line -> line.substring(SUBMITTED.length()))
        .toList();
  }
}
