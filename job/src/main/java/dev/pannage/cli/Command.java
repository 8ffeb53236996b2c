package dev.pannage.cli;

import dev.pannage.run.Cluster;
import dev.pannage.run.Console;
import dev.pannage.run.ExitStatus;
import java.util.List;

/** Does what a command line asks. Every way of running comes through here. */
public final class Command {
  private final Cluster cluster;
  private final Console console;

  public Command(Cluster cluster, Console console) {
    this.cluster = cluster;
    this.console = console;
  }

  /** Takes the arguments of {@code bin/pannage}. */
  public ExitStatus run(List<String> arguments) {
    throw new UnsupportedOperationException(cluster + " " + console);
  }
}
