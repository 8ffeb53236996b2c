package dev.pannage.cli;

import static dev.pannage.cli.Desk.PIGS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pannage.io.PartFiles;
import dev.pannage.run.Cluster;
import dev.pannage.run.Console;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.flink.client.program.ProgramAbortException;
import org.apache.flink.client.program.StreamPlanEnvironment;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.connector.file.src.FileSource;
import org.apache.flink.streaming.api.functions.sink.PrintSink;
import org.apache.flink.streaming.api.graph.StreamEdge;
import org.apache.flink.streaming.api.graph.StreamGraph;
import org.apache.flink.streaming.api.graph.StreamNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The shape of the dataflow that Flink is given. */
class JobGraphTest {
  @RegisterExtension static final Desk desk = new Desk();

  private static final String SPLIT =
      PIGS
          + "SPLIT pigs INTO light IF kg < 80, heavy IF kg > 85, rest OTHERWISE;\n"
          + "STORE light INTO 'a';\nSTORE heavy INTO 'b';\nSTORE rest INTO 'c';\n";

  @Test
  void splitIsOneOperatorWithSideOutputs() {
    StreamNode split = only(graph(Cluster.Link.IN_PROCESS, SPLIT), "SPLIT");

    assertThat(split.getOutEdges()).hasSize(3);
    assertThat(
            split.getOutEdges().stream()
                .map(StreamEdge::getOutputTag)
                .filter(Objects::nonNull)
                .distinct())
        .hasSizeGreaterThanOrEqualTo(2);
  }

  @Test
  void allStoresShareOneScanByAFileSource() {
    StreamGraph graph =
        graph(Cluster.Link.IN_PROCESS, SPLIT + "all = GROUP pigs ALL; STORE all INTO 'd';");

    assertThat(graph.getSinkIDs()).hasSize(4);
    assertThat(graph.getSourceIDs()).containsExactly(only(graph, "pigs = LOAD (line 1)").getId());
    assertThat(only(graph, "LOAD").getOperatorFactory())
        .extracting("source")
        .isInstanceOf(FileSource.class);
  }

  @Test
  void cogroupIsOneKeyedOperatorBehindHashEdgesWithNoWindow() {
    StreamGraph graph =
        graph(
            Cluster.Link.IN_PROCESS,
            PIGS
                + "others = LOAD 'pigs.*' AS (name:chararray);\nboth = COGROUP pigs BY name, others BY name;\nDUMP both;",
            "-Ddefault_parallel=2");

    List<StreamNode> keyed =
        graph.getStreamNodes().stream()
            .filter(node -> node.getStateKeySerializer() != null)
            .toList();

    assertThat(keyed)
        .singleElement()
        .extracting(StreamNode::getOperatorName)
        .asString()
        .contains("both = COGROUP (line 3)");
    assertThat(keyed.get(0).getInEdges())
        .map(edge -> edge.getPartitioner().toString())
        .containsExactly("HASH", "HASH");
    assertThat(graph.getStreamNodes())
        .noneMatch(
            node ->
                node.getOperatorFactory()
                    .getStreamOperatorClass(getClass().getClassLoader())
                    .getName()
                    .contains("Window"));
  }

  @Test
  void dumpGoesToAPrintSinkOrAFileSink() {
    String dump = PIGS + "DUMP pigs;";

    assertThat(sink(graph(Cluster.Link.DETACHED, dump)))
        .extracting("sink")
        .isInstanceOf(PrintSink.class);
    assertThat(sink(graph(Cluster.Link.IN_PROCESS, dump)))
        .extracting("sink")
        .asString()
        .contains("PrintSink");
    assertThat(sink(graph(Cluster.Link.DETACHED, dump, "-dump-dir", "dumps")))
        .extracting("outputFormat")
        .isInstanceOf(PartFiles.class);
  }

  @Test
  void aSingleJobHoldsEveryDumpAndStore() {
    assertThat(graph(Cluster.Link.SINGLE_JOB, SPLIT + "DUMP light; DUMP heavy;").getStreamNodes())
        .filteredOn(node -> node.getOutEdges().isEmpty())
        .hasSize(5);
  }

  @Test
  void theJobGetsItsNameAndFlinksKeysOnly() {
    StreamGraph graph =
        graph(
            Cluster.Link.DETACHED,
            "SET job.name 'weigh in'; SET pipeline.operator-chaining.enabled false; SET fs.s3a.secret.key 'hush';\n"
                + SPLIT);

    assertThat(graph.getJobName()).isEqualTo("weigh in");
    assertThat(graph.isChainingEnabled()).isFalse();
    assertThat(graph.getJobConfiguration().toMap()).doesNotContainValue("hush");
  }

  private static StreamGraph graph(Cluster.Link link, String script, String... flags) {
    StreamPlanEnvironment planner =
        new StreamPlanEnvironment(new Configuration(), JobGraphTest.class.getClassLoader(), 2);
    Cluster cluster =
        new Cluster(
            settings -> {
              planner.configure(settings);
              return planner;
            },
            link);
    Console console =
        new Console(
            desk.path(""),
            InputStream.nullInputStream(),
            OutputStream.nullOutputStream(),
            System.err);
    List<String> words = Stream.concat(Stream.of(flags), Stream.of("-e", script)).toList();
    assertThatThrownBy(() -> new Command(cluster, console).run(words))
        .isInstanceOf(ProgramAbortException.class);
    return (StreamGraph) planner.getPipeline();
  }

  private static StreamNode only(StreamGraph graph, String name) {
    List<StreamNode> found =
        graph.getStreamNodes().stream()
            .filter(node -> node.getOperatorName().contains(name))
            .toList();
    assertThat(found).hasSize(1);
    return found.get(0);
  }

  private static Object sink(StreamGraph graph) {
    return graph.getStreamNodes().stream()
        .filter(node -> node.getOutEdges().isEmpty())
        .findFirst()
        .orElseThrow()
        .getOperatorFactory();
  }
}
