package dev.pannage.extension;

import java.util.List;

/**
 * The sets of jars that only some jobs need. Each lists all its jars, as {@code
 * group:artifact:version[:classifier]}: Maven adds none of their dependencies.
 */
public enum Library {
  HADOOP(
      "Hadoop's client",
      """
      org.apache.hadoop:hadoop-client-api:3.3.6
      org.apache.hadoop:hadoop-client-runtime:3.3.6
      org.slf4j:jcl-over-slf4j:1.7.36
      org.slf4j:log4j-over-slf4j:1.7.36
      """),
  PIG("Pig's API", "org.apache.pig:pig:0.18.0"),

  /** What is on Pig's class path, and so what users' code may count on without bringing it. */
  PIG_COMPANIONS(
      "the libraries that come with Pig",
      """
      org.apache.pig:piggybank:0.17.0
      org.apache.datafu:datafu-pig:1.6.1
      org.antlr:antlr-runtime:3.4
      org.antlr:ST4:4.0.4
      com.google.guava:guava:31.1-jre
      com.google.guava:failureaccess:1.0.1
      com.googlecode.json-simple:json-simple:1.1
      org.codehaus.jackson:jackson-core-asl:1.9.13
      org.codehaus.jackson:jackson-mapper-asl:1.9.13
      commons-cli:commons-cli:1.2
      commons-codec:commons-codec:1.11
      commons-collections:commons-collections:3.2.2
      commons-io:commons-io:2.15.1
      commons-lang:commons-lang:2.6
      org.apache.commons:commons-lang3:3.18.0
      org.apache.commons:commons-math:2.2
      org.apache.commons:commons-math3:3.6.1
      dk.brics.automaton:automaton:1.11-8
      """),
  /** The compression libraries of Avro, Parquet, ORC and Kafka. */
  CODECS(
      "the codecs of Avro, Parquet, ORC and Kafka",
      """
      org.xerial.snappy:snappy-java:1.1.10.8
      com.github.luben:zstd-jni:1.5.7-7
      io.airlift:aircompressor:2.0.3
      at.yawk.lz4:lz4-java:1.10.3
      org.tukaani:xz:1.10
      """),
  AVRO(
      "Avro",
      """
      org.apache.avro:avro:1.12.1
      com.fasterxml.jackson.core:jackson-core:2.20.1
      com.fasterxml.jackson.core:jackson-databind:2.20.1
      com.fasterxml.jackson.core:jackson-annotations:2.20
      """),
  PARQUET(
      "Parquet",
      """
      org.apache.parquet:parquet-hadoop:1.17.0
      org.apache.parquet:parquet-column:1.17.0
      org.apache.parquet:parquet-common:1.17.0
      org.apache.parquet:parquet-encoding:1.17.0
      org.apache.parquet:parquet-format-structures:1.17.0
      org.apache.parquet:parquet-jackson:1.17.0
      org.locationtech.jts:jts-core:1.20.0
      """),
  ORC(
      "ORC",
      """
      org.apache.orc:orc-core:2.3.0:shaded-protobuf
      org.apache.orc:orc-format:1.1.1:shaded-protobuf
      org.apache.orc:orc-shims:2.3.0
      org.apache.hive:hive-storage-api:2.8.1
      org.threeten:threeten-extra:1.8.0
      org.locationtech.jts:jts-core:1.20.0
      """),
  KAFKA(
      "Kafka's client",
      """
      org.apache.flink:flink-connector-kafka:5.0.0-2.2
      org.apache.kafka:kafka-clients:4.2.0
      """),
  DASHBOARD("Flink's dashboard", "org.apache.flink:flink-runtime-web:2.2.1"),
  JYTHON("Jython", "org.python:jython-standalone:2.7.4");

  private final String title;
  private final String coordinates;

  Library(String title, String coordinates) {
    this.title = title;
    this.coordinates = coordinates;
  }

  /** What messages call it. */
  public String title() {
    return title;
  }

  public List<String> coordinates() {
    return coordinates.lines().toList();
  }
}
