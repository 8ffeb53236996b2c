package dev.pannage.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pannage.harness.LoopbackHdfs;
import dev.pannage.harness.UserJars;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** {@code bin/pannage} with its script, imports, jars and data on a real HDFS. */
class HdfsIT {
  @RegisterExtension static final Desk desk = new Desk();

  private static final String MAIN =
      """
      IMPORT 'hdfs:///farm/macros.pig';
      REGISTER hdfs:///farm/storage.jar;
      cd hdfs:///farm
      pigs = LOAD 'data/*.tsv' AS (name:chararray, kg:int);
      big = heavier(pigs, 80);
      STORE big INTO 'big' USING PigStorage(',', '-schema');
      STORE pigs INTO 'loud' USING barn.Loud(',', '-schema');
      exec;
      both = JOIN (LOAD 'big' USING PigStorage(',')) BY kg, (LOAD '/farm/loud' USING barn.Loud(',', '-schema')) BY kg;
      DUMP both;
      mv big moved
      cat moved/part-m-00000
      copyToLocal $root/farm/loud/part-m-00000 loud.csv
      rmf loud
      fs -ls -C hdfs:///farm/*o*
      """;

  private static final String CONTAINERS =
      """
      cd hdfs:///farm
      pigs = LOAD 'data' AS (name:chararray, kg:int);
      STORE pigs INTO 'avro' USING AvroStorage();
      pigs = LOAD '$root/farm/avro' USING AvroStorage();
      STORE pigs INTO 'parquet' USING ParquetStorer();
      pigs = LOAD 'parquet' USING ParquetLoader();
      STORE pigs INTO 'orc' USING OrcStorage();
      pigs = LOAD 'orc' USING OrcStorage();
      DUMP pigs;
      """;

  private static final String COMMITS =
      """
      mkdir hdfs:///commits
      cd hdfs:///commits
      pigs = LOAD '/farm/data' AS (name:chararray, kg:int);
      STORE pigs INTO 'old';
      exec;
      STORE pigs INTO 'failed/out';
      STORE (FOREACH pigs GENERATE ToDate(name, 'yyyy')) INTO 'old' USING PigStorage(',', '-overwrite true');
      cat old
      fs -ls -C .
      STORE pigs INTO 'new/out';
      STORE (FOREACH pigs GENERATE name) INTO 'old' USING PigStorage(',', '-overwrite true');
      cat old
      fs -ls -C .
      fs -ls -C old
      """;

  @Test
  void everythingCanBeOnHdfs(@TempDir Path storage) throws Exception {
    try (LoopbackHdfs hdfs = new LoopbackHdfs(storage)) {
      String root = hdfs.root();
      desk.write(
          "conf/core-site.xml",
          "<configuration><property><name>fs.defaultFS</name><value>"
              + root
              + "</value></property></configuration>");
      Launcher launcher = new Launcher(desk).with("HADOOP_CONF_DIR", desk.path("conf").toString());
      desk.write("farm/main.pig", MAIN);
      desk.write(
          "farm/macros.pig",
          "DEFINE heavier(r, least) RETURNS h { $h = FILTER $r BY kg > $least; };");
      desk.write("farm/data/two pigs.tsv", "ann\t70\nbob\t90\n");
      UserJars.copy("storage", desk.path("farm"));

      assertThat(launcher.run("-e", "copyFromLocal farm " + root + "/farm"))
          .isEqualTo(new Desk.Result(0, "", "", 0));
      String listing = root + "/farm/macros.pig\n" + root + "/farm/moved/.pig_header\n";
      Desk.Result result = launcher.run("-p", "root=" + root, "hdfs:///farm/main.pig");
      assertThat(result.err()).isEmpty();
      assertThat(result.out())
          .startsWith("(bob,90,bob!,90)\nbob,90\n" + listing)
          .doesNotContain("loud");
      assertThat(desk.path("loud.csv")).hasContent("ann!,70\nbob!,90");

      assertThat(launcher.run("-p", "root=" + root, "-e", CONTAINERS))
          .isEqualTo(new Desk.Result(0, Desk.ROWS, "", 0));

      String mistakes =
          "a = LOAD 'hdfs:///farm/dota'; STORE a INTO 'hdfs:///farm/moved' USING org.apache.pig.piggybank.storage.PigStorageSchema();";
      assertThat(launcher.run("-e", mistakes).err())
          .contains(
              "/farm/dota does not exist", "did you mean 'data'?", "/farm/moved exists already");

      checkCommit(launcher);
      checkStream(launcher);
      checkGuards(launcher, root);
    }
  }

  private static void checkCommit(Launcher launcher) throws Exception {
    Desk.Result result = launcher.run("-e", COMMITS);
    assertThat(result.err()).contains("1 of 3 jobs failed");
    assertThat(result.out().replaceAll("hdfs://.*/commits/", ""))
        .isEqualTo("ann\t70\nbob\t90\nold\nann\nbob\nnew\nold\nold/_SUCCESS\nold/part-m-00000\n");
  }

  private static void checkStream(Launcher launcher) throws Exception {
    String script = "a = LOAD 'hdfs:///farm/data'; STORE a INTO 'hdfs:///streamed';";
    Desk.Result stream =
        launcher.run("-stream", "a", "-state", "state", "-Dpannage.stream.until=now", "-e", script);
    assertThat(stream.status()).as(stream.err()).isZero();
    assertThat(launcher.run("-e", "fs -cat hdfs:///streamed/part-*").out())
        .isEqualTo("ann\t70\nbob\t90\n");
  }

  private static void checkGuards(Launcher launcher, String root) throws Exception {
    String alias = root.replace("127.0.0.1", "localhost");
    String enter = "cd hdfs:///farm/data\n";
    String removals =
        String.join(
            "\nrmf ",
            enter,
            root + "/farm/data/",
            alias + "/farm/",
            "hdfs:///user/" + System.getProperty("user.name") + "/");
    assertThat(launcher.run("-e", removals).err())
        .contains(
            root + "/farm/data would remove the working folder",
            alias + "/farm would remove the working folder",
            "would remove the home folder");
    assertThat(launcher.run("-e", enter + "fs -rm -r ../*").err())
        .contains("would remove the working folder");
    for (String target : List.of(".", alias + "/farm/data")) {
      assertThat(launcher.run("-e", enter + "cp 'two pigs.tsv' " + target).err())
          .contains("cannot be put into itself");
    }
  }
}
