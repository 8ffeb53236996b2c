package dev.pannage.cluster;

import static dev.pannage.harness.RunningCommand.committed;
import static dev.pannage.harness.RunningCommand.deliver;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A stream on a session cluster, from a packed jar through a savepoint to {@code flink run}. */
class StreamSavepointIT {
  @RegisterExtension static final Sessions sessions = new Sessions();

  private static final String SCRIPT =
      """
      rmf $home/out
      SET execution.checkpointing.dir 'file:$home/checkpoints';
      SET execution.checkpointing.interval '100 ms';
      clicks = LOAD '$home/in' AS (url:chararray, at:datetime);
      counts = FOREACH (GROUP clicks BY (url, TUMBLE(at, 'PT1M'))) GENERATE group.url, COUNT(clicks);
      STORE counts INTO '$home/out';
      DUMP counts;
      """;

  private static Path home;

  @BeforeAll
  static void pack() throws Exception {
    home = Workplace.folder("stream");
    Files.writeString(home.resolve("job.pig"), SCRIPT);
    Child.pannage(
        home,
        Map.of(),
        "pack",
        "job.pig",
        "-stream",
        "clicks",
        "-p",
        "home=" + home,
        "-o",
        "job.jar");
  }

  /** The last release is enough, since the other tests of streams run on the first. */
  @Test
  void resumesWithMoreTasksAndKeepsWhatItHasStored() throws Exception {
    FlinkCluster cluster = sessions.of(Release.all().reduce((first, next) -> next).orElseThrow());
    Rest rest = cluster.rest();
    Path out = home.resolve("out");
    deliver(home.resolve("in/1"), List.of(click("/first", 0), click("/open", 2)));

    String packed = rest.run(rest.upload(home.resolve("job.jar")), 1);
    Workplace.waitFor("the first window").until(() -> !committed(out).isEmpty());
    String savepoint = rest.stop(packed, home.resolve("savepoints"));
    assertThat(cluster.printed()).containsOnlyOnce("(/first,1)");

    deliver(home.resolve("in/2"), List.of(click("/open", 2), click("/last", 9)));
    String jar = Workplace.JAR.toString();
    String script = home.resolve("job.pig").toString();
    Child client =
        cluster.run(
            "-p", "2", "-s", savepoint, jar, "-stream", "clicks", "-p", "home=" + home, script);
    Workplace.waitFor("the second window")
        .failFast(() -> !client.process().isAlive())
        .until(() -> client.out().size() > 1);
    rest.stop(FlinkRunIT.jobs(client).get(0), home.resolve("savepoints"));

    assertThat(client.succeed().out()).hasSize(2).endsWith("(/open,2)");
    assertThat(client.err()).contains("resuming the stream from", "flink stop");
    assertThat(committed(out)).containsExactlyInAnyOrder("/first\t1", "/open\t2");
  }

  private static String click(String url, int minute) {
    return url + "\t2027-01-01T10:0" + minute + ":00Z";
  }
}
