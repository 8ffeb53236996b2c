package dev.pannage.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** What is said on a cluster that lacks a file system. No host is ever asked. */
class FileSystemsTest {
  @RegisterExtension static final Desk desk = new Desk();

  @Test
  void hdfsNeedsHadoopOnFlinksClassPath() throws IOException {
    String advice =
        "this Flink has no file system for hdfs://; start its client and its cluster with HADOOP_CLASSPATH";
    assertThat(desk.script("DUMP (LOAD 'hdfs:///pigs');").err())
        .startsWith("script.pig:1:")
        .contains(advice);
    assertThat(desk.script("IMPORT 'hdfs:///macros.pig';").err()).contains(advice);
    assertThat(desk.run("hdfs:///script.pig").err()).contains(advice);
  }

  @Test
  void otherSchemesNeedAPlugIn() throws IOException {
    String advice =
        "this Flink has no file system for s3://; run on a cluster that has one in its plugins folder";
    assertThat(desk.script(Desk.PIGS + "STORE pigs INTO 's3:///out';").err())
        .startsWith("script.pig:2:")
        .contains(advice);
    assertThat(desk.script("ls s3:///").err()).contains(advice);
  }
}
