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
