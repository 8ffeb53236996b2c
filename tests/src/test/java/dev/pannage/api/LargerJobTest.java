package dev.pannage.api;

import static dev.pannage.api.PigScriptTest.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pannage.harness.PannageEngine;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.connector.source.Boundedness;
import org.apache.flink.api.connector.source.util.ratelimit.RateLimiterStrategy;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.PipelineOptions;
import org.apache.flink.connector.datagen.source.DataGeneratorSource;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironmentFactory;
import org.apache.flink.types.Row;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Scripts as parts of a Flink program, in which any use of Kryo is an error. */
@Timeout(120)
class LargerJobTest {
  private static PannageEngine flink;

  private final StreamExecutionEnvironment env =
      flink.environment(new Configuration().set(PipelineOptions.GENERIC_TYPES, false));

  @BeforeAll
  static void start() throws Exception {
    flink = new PannageEngine();
  }

  @AfterAll
  static void stop() {
    flink.close();
  }

  @Test
  void takesAStreamAndGivesOne() throws Exception {
    DataStream<Row> visits =
        env.fromData(
            Types.ROW_NAMED(new String[] {"url", "secs"}, Types.STRING, Types.INT),
            Row.of("/home", 45),
            Row.of("/home", 5));
    DataStream<Row> totals =
        PigScript.fromText(
                """
                visits = LOAD 'visits';
                totals = FOREACH (GROUP visits BY url) GENERATE group AS url, SUM(visits.secs) AS secs;
                """)
            .withInput("visits", visits)
            .toDataStream(env, "totals");

    assertThat(totals.getType())
        .isEqualTo(Types.ROW_NAMED(new String[] {"url", "secs"}, Types.STRING, Types.LONG));
    assertThat(
            totals
                .map(row -> row.getField("url") + " " + row.getField("secs"))
                .executeAndCollect(9))
        .containsExactly("/home 50");
    assertThat(env.getConfig().isObjectReuseEnabled()).isFalse();
    assertThat(env.getConfig().getMaxParallelism()).isNegative();
  }

  @Test
  void everyTypeCrossesBothWays() throws Exception {
    TypeInformation<Row> inner = Types.ROW_NAMED(new String[] {"x"}, Types.INT);
    TypeInformation<Row> type =
        Types.ROW(
            Types.BOOLEAN,
            Types.INT,
            Types.LONG,
            Types.FLOAT,
            Types.DOUBLE,
            Types.BIG_INT,
            Types.BIG_DEC,
            Types.STRING,
            Types.PRIMITIVE_ARRAY(Types.BYTE),
            Types.INSTANT,
            inner,
            Types.LIST(inner),
            Types.MAP(Types.STRING, inner));
    Row full =
        Row.of(
            true,
            1,
            2L,
            3f,
            4.0,
            BigInteger.TEN,
            BigDecimal.ONE,
            "é\n",
            new byte[] {-1},
            Instant.ofEpochMilli(5),
            Row.of(1),
            List.of(Row.of(2), new Row(1)),
            Map.of("k", Row.of(3)));
    Row nulls = new Row(full.getArity());

    DataStream<Row> back =
        PigScript.fromText("a = LOAD 'a';")
            .withInput("a", env.fromData(type, full, nulls))
            .toDataStream(env, "a");

    assertThat(back.getType()).isEqualTo(type);
    assertThat(back.rebalance().executeAndCollect(9))
        .usingElementComparator(Comparator.comparing(Row::toString))
        .containsExactlyInAnyOrder(full, nulls);
  }

  @Test
  void parallelStreamsMeetFilesAndComeOutAsSeveral(@TempDir Path folder) throws Exception {
    Files.writeString(folder.resolve("kinds"), "0\teven\n1\todd\n");
    DataStream<Row> numbers =
        env.fromSequence(1, 60_000).map(n -> Row.of(n), Types.ROW(Types.LONG));
    List<DataStream<Row>> outputs =
        PigScript.fromText(
                """
                numbers = LOAD 'numbers' AS (n:int);
                kinds = LOAD 'kinds' AS (rest:int, kind);
                joined = JOIN numbers BY n % 2, kinds BY rest;
                sums = FOREACH (GROUP joined BY kind) GENERATE (chararray) group, SUM(joined.n);
                last = LIMIT (ORDER (FOREACH (RANK numbers) GENERATE $0) BY $0 DESC) 2;
                """)
            .withWorkingFolder(folder)
            .withInput("numbers", numbers)
            .toDataStreams(env, "sums", "last");
    DataStream<String> sums = outputs.get(0).map(Row::toString);

    assertThat(sums.union(outputs.get(1).map(Row::toString)).executeAndCollect(9))
        .containsExactlyInAnyOrder(
            "+I[even, 900030000]", "+I[odd, 900000000]", "+I[60000]", "+I[59999]");
  }

  @Test
  void anUnboundedStreamGivesEachWindowWhenItCloses(@TempDir Path late) throws Exception {
    DataStream<Row> seconds =
        env.fromSource(new Endless(), WatermarkStrategy.noWatermarks(), "seconds")
            .setParallelism(1)
            .map(second -> Row.of(Instant.ofEpochSecond(second)), Types.ROW(Types.INSTANT))
            .setParallelism(1);
    DataStream<Row> counts =
        PigScript.fromText(
                """
                ticks = LOAD 'ticks' AS (at:datetime);
                counts = FOREACH (GROUP ticks BY TUMBLE(at, 'PT1M')) GENERATE COUNT(ticks);
                """)
            .withProperty("pannage.stream.late-dir", late.toString())
            .withInput("ticks", seconds)
            .toDataStream(env, "counts");

    assertThat(counts.executeAndCollect(3))
        .map(row -> row.getField(0))
        .containsExactly(60L, 60L, 60L);
    assertThat(env.getConfig().isObjectReuseEnabled()).isFalse();
  }

  private static final class Endless extends DataGeneratorSource<Long> {
    private static final long serialVersionUID = 1L;

    Endless() {
      super(second -> second, Long.MAX_VALUE, RateLimiterStrategy.perSecond(2000), Types.LONG);
    }

    @Override
    public Boundedness getBoundedness() {
      return Boundedness.CONTINUOUS_UNBOUNDED;
    }
  }

  @Test
  void refusesWhatHasNoPlaceInABatchOfTypedRows() {
    PigScript script =
        PigScript.fromText("a = LOAD 'a'; b = FOREACH a GENERATE STRSPLIT($0) AS t;");
    DataStream<Row> rows = env.fromData(Types.ROW(Types.STRING), Row.of("x"));

    assertRefused(
        () -> script.withInput("a", rows.map(row -> row, Types.ROW(Types.LOCAL_DATE))),
        "no type for a.f0");
    assertRefused(
        () -> script.withInput("a", rows).toDataStream(env, "b"),
        "the fields of b.t are not known");
    assertThatThrownBy(() -> script.withInput("a", rows).rows("a"))
        .hasMessageContaining("call toDataStream");
  }

  @Test
  void aProgramThatFlinkHasStartedUsesThatCluster() {
    AtomicInteger environments = new AtomicInteger();
    Context.set(
        settings -> {
          environments.incrementAndGet();
          return flink.environment(settings);
        });
    try {
      assertThat(
              PigScript.fromText("a = LOAD 'a';")
                  .withInput("a", List.of(Row.of("x\n")))
                  .rows("a")
                  .toList())
          .containsExactly(Row.of("x\n"));
    } finally {
      Context.reset();
    }
    assertThat(environments).hasValue(1);
  }

  /** Does what Flink's client does around a program's main method. */
  private static final class Context extends StreamExecutionEnvironment {
    static void set(StreamExecutionEnvironmentFactory factory) {
      initializeContextEnvironment(factory);
    }

    static void reset() {
      resetContextEnvironment();
    }
  }
}
