package dev.pannage.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pannage.harness.LoopbackKafka;
import dev.pannage.harness.RunningCommand;
import dev.pannage.io.Owner;
import dev.pannage.run.Cluster;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** LOAD and STORE of topics, with a real broker. */
class KafkaTest {
  @RegisterExtension static final Desk desk = new Desk();

  private static LoopbackKafka kafka;

  @BeforeAll
  static void startBroker(@TempDir Path storage) throws Exception {
    kafka = new LoopbackKafka(storage);
  }

  @AfterAll
  static void stopBroker() throws Exception {
    kafka.close();
  }

  /** In the script, {@code @} stands for the broker. */
  private static Desk.Result run(String script, String... flags) throws IOException {
    Desk.Result result = desk.script(script.replace("'@", "'" + kafka.url("")), flags);
    return new Desk.Result(
        result.status(), result.out(), result.err().replace(kafka.url(""), "@"), result.jobs());
  }

  @Test
  void eachRowFormatComesBackAsItWasStored() throws Exception {
    kafka.create(2, "text", "csv", "json", "bin", "avro");
    desk.write(
        "pig.avsc",
        """
        {"type": "record", "name": "pig", "fields": [{"name": "name", "type": "string"}, {"name": "kg", "type": "int"}]}""");
    Desk.Result result =
        run(
            Desk.PIGS
                + """
                tall = FOREACH pigs GENERATE CONCAT(name, '\\n"x') AS name, kg;
                STORE pigs INTO '@text' USING PigStorage(',');
                STORE tall INTO '@csv' USING CSVExcelStorage(',', 'YES_MULTILINE', 'UNIX', 'WRITE_OUTPUT_HEADER');
                STORE tall INTO '@json' USING JsonStorage();
                STORE tall INTO '@bin' USING BinStorage();
                STORE tall INTO '@avro' USING AvroStorage('', '-f pig.avsc');
                text = LOAD '@text' USING PigStorage(',') AS (name:chararray, kg:int);
                csv = LOAD '@csv' USING CSVExcelStorage(',', 'YES_MULTILINE') AS (name:chararray, kg:int);
                json = LOAD '@json' USING JsonLoader('name:chararray, kg:int');
                bin = LOAD '@bin' USING BinStorage() AS (name:chararray, kg:int);
                avro = LOAD '@avro' USING AvroStorage('', '-f pig.avsc');
                every = UNION text, csv, json, bin, avro;
                DUMP (FOREACH (GROUP every BY (SIZE(name), kg)) GENERATE FLATTEN(group), COUNT(every));
                """,
            "-Dpannage.small-run-size=0");

    assertThat(result.err()).isEmpty();
    assertThat(result.out().lines())
        .containsExactlyInAnyOrder("(3,70,1)", "(3,90,1)", "(6,70,4)", "(6,90,4)");
    assertThat(kafka.read("text")).containsExactlyInAnyOrder("ann,70", "bob,90");
    assertThat(kafka.read("csv")).contains("\"ann\n\"\"x\",70").hasSize(2);
    assertThat(kafka.read("json")).contains("{\"name\":\"ann\\n\\\"x\",\"kg\":70}");
  }

  @Test
  void aBatchReadsWhatIsCommittedAndWaitsForNothing() throws Exception {
    kafka.create(3, "odd");
    kafka.send(
        "odd",
        0,
        "{\"n\": 1}\n",
        null,
        "{\r\n \"s\": \"}\\\"\",\n \"n\": 2\n}",
        "",
        "{\"n\": 3}\n{\"n\": 4}");
    try (KafkaProducer<byte[], byte[]> other =
        kafka.producer(Map.of("transactional.id", "other"))) {
      other.initTransactions();
      for (int n = 5; n <= 7; n++) {
        other.beginTransaction();
        other
            .send(new ProducerRecord<>("odd", 2, null, ("{\"n\": " + n + "}").getBytes(UTF_8)))
            .get();
        if (n == 5) {
          other.commitTransaction();
        } else if (n == 6) {
          other.abortTransaction();
        }
      }
      Desk.Result result = run("DUMP (RANK (LOAD '@odd' USING JsonLoader('n:int')));");

      assertThat(result.out()).isEqualTo("(1,1)\n(2,2)\n(3,3)\n(4,4)\n(5,5)\n");
      assertThat(result.err()).contains("NO_VALUE", "@odd, partition 0").doesNotContain("BAD_JSON");
    }
  }

  @Test
  void aBatchThatFailsLateLeavesNothingInTheTopic() throws Exception {
    kafka.create(1, "nothing");
    Desk.Result result =
        run(
            Desk.PIGS
                + "STORE pigs INTO '@nothing';\nSTORE (FOREACH (GROUP pigs ALL) GENERATE ToDate(MAX(pigs.name), 'yyyy')) INTO 'out';");

    assertThat(result.status()).isEqualTo(2);
    assertThat(kafka.openTransactions()).isEmpty();
    kafka.send("nothing", 0, "later");
    assertThat(kafka.read("nothing")).isSubsetOf("later");
  }

  @Test
  void aStoreAbortsWhatAKilledBatchLeftOpen() throws Exception {
    kafka.create(1, "again");
    // An earlier process with this one's number.
    String killed = "pannage-1" + Owner.ofThisProcess().replaceFirst("\\d*$", "1");
    try (KafkaProducer<byte[], byte[]> left = kafka.producer(Map.of("transactional.id", killed))) {
      left.initTransactions();
      left.beginTransaction();
      left.send(new ProducerRecord<>("again", new byte[1])).get();

      assertThat(run(Desk.PIGS + "STORE pigs INTO '@again';").status()).isZero();
      assertThat(kafka.openTransactions()).isEmpty();
    }
  }

  private static RunningCommand stream(String script, String interval) throws IOException {
    desk.write("s.pig", script.replace("'@", "'" + kafka.url("")));
    return new RunningCommand(
        new Cluster(desk.engine()::environment, Cluster.Link.IN_PROCESS),
        desk.path(""),
        List.of(
            "-stream",
            "a",
            "-state",
            "state",
            "-Dexecution.checkpointing.interval=" + interval,
            "-Dkafka.partition.discovery.interval.ms=200",
            "s.pig"));
  }

  @Test
  void aStreamPassesIdlePartitionsFindsNewOnesAndResumes() throws Exception {
    kafka.create(3, "clicks");
    kafka.create(1, "counts", "names");
    kafka.send("names", 0, "x\tex");
    String script =
        """
        SET kafka.group.id watchers;
        a = LOAD '@clicks' AS (minute:long, key:chararray);
        b = JOIN a BY key, (LOAD '@names' AS (id:chararray, name:chararray)) BY id;
        c = GROUP b BY (name, TUMBLE(ToDate(minute * 60000), 'PT1M'));
        STORE (FOREACH c GENERATE group.$0, GetMinute(group.$1), COUNT(b)) INTO '@counts';
        """;
    kafka.send("clicks", 0, "1\tx", "5\tx");
    kafka.send("clicks", 1, "1\tx");
    try (RunningCommand first = stream(script, "200ms")) {
      first.until("a window", () -> !kafka.read("counts").isEmpty());
      assertThat(first.stop()).as(first.err()).isZero();
    }
    kafka.send("clicks", 1, "5\tx");
    try (RunningCommand second =
        stream(script.replace("SET", "SET default_parallel 4; SET"), "200ms")) {
      TopicPartition read = new TopicPartition("clicks", 1);
      second.until(
          "the group's offsets",
          () ->
              kafka
                      .admin()
                      .listConsumerGroupOffsets("watchers")
                      .partitionsToOffsetAndMetadata()
                      .get()
                      .getOrDefault(read, new OffsetAndMetadata(0))
                      .offset()
                  == 2);
      kafka.grow("clicks", 4);
      kafka.send("clicks", 3, "9\tx");
      second.until("another window", () -> kafka.read("counts").size() > 1);
      assertThat(second.stop()).as(second.err()).isZero();
    }
    assertThat(kafka.read("counts")).containsExactly("ex\t1\t2", "ex\t5\t2");
    assertThat(kafka.openTransactions()).isEmpty();
  }

  @Test
  void anAbortedTransactionIsNeverPassedOver() throws Exception {
    kafka.create(1, "from", "to");
    kafka.send("from", 0, "row");
    String script = "a = LOAD '@from'; STORE a INTO '@to';";
    try (RunningCommand first = stream(script, "1h")) {
      TopicPartition written = new TopicPartition("to", 0);
      first.until(
          "an open transaction",
          () ->
              kafka
                      .admin()
                      .listOffsets(Map.of(written, OffsetSpec.latest()))
                      .partitionResult(written)
                      .get()
                      .offset()
                  > 0);
      kafka.admin().fenceProducers(kafka.openTransactions()).all().get();
      assertThat(first.stop()).as(first.err()).isNotZero();
    }
    try (RunningCommand second = stream(script, "200ms")) {
      assertThat(second.status()).isNotZero();
      assertThat(second.err()).contains("the rows of the last checkpoint are lost");
    }
  }

  @Test
  void mistakesAreSaidInPlainWords() throws Exception {
    assertThat(run("DUMP (LOAD '@absent');").err())
        .contains("script.pig:1:", "cannot read @absent: there is no such topic");
    assertThat(run(Desk.PIGS + "STORE pigs INTO '@absent';").err())
        .contains("script.pig:2:", "cannot write @absent: there is no such topic");
    assertThat(
            run(Desk.PIGS + "STORE pigs INTO '@absent';", "-stream", "pigs", "-state", "s").err())
        .contains("script.pig:2:", "cannot write @absent: there is no such topic");
    assertThat(run("DUMP (LOAD 'kafka://ann:hunter2@127.0.0.1:1/t');").err())
        .contains("kafka://HOST:PORT/TOPIC")
        .doesNotContain("hunter2");
    assertThat(
            run(Desk.PIGS + "STORE pigs INTO '@t' USING PigStorage(',', '-overwrite true');").err())
        .contains("can only be added to");
    assertThat(
            run("a = LOAD '@t'; SET kafka.security.protocol SASL_PLAINTEXT;\nSET kafka.sasl.jaas.config 'a.Login required password hunter2;'; DUMP a;")
                .err())
        .contains("kafka.sasl.jaas.config is not well formed")
        .doesNotContain("hunter2");
    try (ServerSocket mute = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      String script =
          "SET kafka.bootstrap.servers '127.0.0.1:"
              + mute.getLocalPort()
              + "'; DUMP (LOAD 'kafka:///t');";
      assertThat(run(script, "-Dkafka.default.api.timeout.ms=100").err())
          .contains("no broker answers")
          .doesNotContain("Exception");
    }
  }
}
