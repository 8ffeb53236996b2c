package dev.pannage.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pannage.harness.LoopbackKafka;
import dev.pannage.registry.Maven;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Kafka's libraries reach a cluster only with the job. */
@EnabledIfSystemProperty(named = "cluster.kafka", matches = "true")
class KafkaIT {
  @RegisterExtension static final Sessions sessions = new Sessions();

  private static final String SCRIPT =
      """
      SET kafka.ssl.key.password '$password';
      a = LOAD '$in';
      STORE a INTO '$out';
      """;

  private static LoopbackKafka kafka;

  @BeforeAll
  static void startBroker(@TempDir Path storage) throws Exception {
    kafka = new LoopbackKafka(storage);
    kafka.create(2, "in");
    kafka.send("in", 0, "a");
    kafka.send("in", 1, "b");
  }

  @AfterAll
  static void stopBroker() throws Exception {
    kafka.close();
  }

  @ParameterizedTest
  @MethodSource(Release.EACH)
  void aPackedStreamFeedsABatchUnderFlinkRun(Release release) throws Exception {
    FlinkCluster cluster = sessions.of(release);
    Path home = release.folder("kafka");
    Path script =
        Files.writeString(
            home.resolve("job.pig"), "%default password " + Farm.CREDENTIAL + "\n" + SCRIPT);
    String streamed = "streamed" + release.version();
    String copied = "copied" + release.version();
    kafka.create(2, streamed, copied);

    // A task would read a library where pack found it, so that place must be gone by then.
    Path libraries = Files.createSymbolicLink(home.resolve("libraries"), Maven.home());
    try {
      Child.pannage(
          home,
          Map.of("PANNAGE_LIBRARIES", libraries.toString()),
          "pack",
          "job.pig",
          "-stream",
          "a",
          "-Dpannage.stream.until=now",
          "-Dexecution.checkpointing.dir=file:" + home.resolve("state"),
          "-p",
          "in=" + kafka.url("in"),
          "-p",
          "out=" + kafka.url(streamed),
          "-o",
          "job.jar");
    } finally {
      Files.delete(libraries);
    }
    Rest rest = cluster.rest();
    rest.awaitSuccess(rest.run(rest.upload(home.resolve("job.jar")), 2));

    cluster
        .run(
            Workplace.JAR.toString(),
            "-p",
            "in=" + kafka.url(streamed),
            "-p",
            "out=" + kafka.url(copied),
            script.toString())
        .succeed();

    Workplace.waitFor("the commit")
        .untilAsserted(() -> assertThat(kafka.read(copied)).containsExactlyInAnyOrder("a", "b"));
    assertThat(cluster.logged())
        .anyMatch(line -> line.contains("ssl.key.password"))
        .noneMatch(line -> line.contains(Farm.CREDENTIAL));
  }
}
