package dev.pannage.api;

import static java.util.Objects.requireNonNull;

import dev.pannage.data.DataException;
import dev.pannage.diagnostic.Diagnostic;
import dev.pannage.diagnostic.ErrorCode;
import dev.pannage.diagnostic.ScriptException;
import dev.pannage.diagnostic.SourceFile;
import dev.pannage.embedded.EmbeddedFlink;
import dev.pannage.embedded.GuestFlink;
import dev.pannage.exchange.Block;
import dev.pannage.flink.StreamInput;
import dev.pannage.flink.StreamOutput;
import dev.pannage.interop.FedRows;
import dev.pannage.interop.FlinkTypes;
import dev.pannage.parser.ScriptParser;
import dev.pannage.preprocess.Host;
import dev.pannage.resume.StateHome;
import dev.pannage.run.Cluster;
import dev.pannage.run.Console;
import dev.pannage.run.ExitStatus;
import dev.pannage.run.Failure;
import dev.pannage.run.Query;
import dev.pannage.run.Reporter;
import dev.pannage.run.ScriptProperties;
import dev.pannage.run.Session;
import dev.pannage.site.LocatedException;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.apache.flink.configuration.DeploymentOptions;
import org.apache.flink.configuration.RestartStrategyOptions;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.types.Row;
import org.jspecify.annotations.Nullable;

/** One use of a script, through the same {@link Session} that the command line uses. */
final class Launch {
  private final Setup setup;
  private final Host host;
  private final Reporter reporter;

  Launch(Setup setup) {
    this.setup = setup;
    this.host = Host.local(setup.folder);
    this.reporter = new Reporter(setup.messages, false, null);
  }

  void run() {
    requireStreamsIn(null);
    Cluster cluster = cluster(false);
    translating(
        () -> {
          Parsed script = parse(cluster, cluster.link() == Cluster.Link.IN_PROCESS);
          GuestFlink.keepFor(() -> script.session.run(script.statements.all()));
          return script;
        });
  }

  RowIterator rows(String alias) {
    requireStreamsIn(null);
    Cluster cluster = cluster(true);
    Query query = translating(() -> query(cluster, List.of(alias), false));
    return new RowIterator(
        query.results().get(0),
        rows ->
            translating(
                () -> {
                  GuestFlink.keepFor(() -> query.run(cluster, console(rows), reporter));
                  return query;
                }));
  }

  List<DataStream<Row>> streams(StreamExecutionEnvironment environment, List<String> aliases) {
    requireStreamsIn(environment);
    Cluster theirs = new Cluster(settings -> environment, Cluster.Link.DETACHED);
    return translating(
        () -> {
          Query query = query(theirs, aliases, true);
          // A refusal must leave the job as it was.
          query.results().forEach(result -> FlinkTypes.rowOf(result.schema(), result.alias()));
          List<DataStream<Block>> blocks =
              query.isStream()
                  ? query.addStreamTo(environment).dumps()
                  : query.addTo(environment).dumps();
          List<DataStream<Row>> streams = new ArrayList<>();
          for (Query.Result result : query.results()) {
            streams.add(
                StreamOutput.of(
                    blocks.get(streams.size()), requireNonNull(result.schema()), result.alias()));
          }
          return streams;
        });
  }

  /** The cluster that has started this program, or else one inside its JVM. */
  private static Cluster cluster(boolean readsRows) {
    if (StreamExecutionEnvironment.areExplicitEnvironmentsAllowed()) {
      EmbeddedFlink unused = GuestFlink.get(); // It starts while the script compiles.
      return new Cluster(
          settings -> GuestFlink.get().environment(settings), Cluster.Link.IN_PROCESS);
    }
    boolean waits =
        readsRows
            || StreamExecutionEnvironment.getExecutionEnvironment()
                .getConfiguration()
                .get(DeploymentOptions.ATTACHED);
    return new Cluster(
        StreamExecutionEnvironment::getExecutionEnvironment,
        waits ? Cluster.Link.ATTACHED : Cluster.Link.DETACHED);
  }

  private void requireStreamsIn(@Nullable StreamExecutionEnvironment environment) {
    setup.inputs.forEach(
        (alias, input) -> {
          if (input instanceof StreamInput stream
              && (environment == null || !stream.belongsTo(environment))) {
            throw new IllegalStateException(
                alias
                    + " is a DataStream, so call toDataStream with the environment of that stream");
          }
        });
  }

  private Query query(Cluster cluster, List<String> aliases, boolean casts) {
    Parsed script = parse(cluster, false);
    return script.session.query(
        script.statements.definitions(),
        aliases.stream().map(script.statements::reference).toList(),
        casts);
  }

  private record Parsed(Session session, Statements statements) {}

  /** The given properties, and those that make streams of some aliases. */
  private Map<String, String> properties(SourceFile source, boolean keepsState) {
    Map<String, String> properties = new LinkedHashMap<>(setup.properties);
    Set<String> streamed = new TreeSet<>(setup.streamed);
    setup.inputs.forEach(
        (alias, input) -> {
          if (input instanceof FedRows
              || (input instanceof StreamInput rows && rows.isUnbounded())) {
            streamed.add(alias);
          }
        });
    if (streamed.isEmpty()) {
      return properties;
    }
    properties.put(ScriptProperties.STREAMED, String.join(",", streamed));
    properties.put(
        ScriptProperties.COMMAND,
        StateHome.nameOf(
            "",
            List.of(
                source.text(),
                new TreeMap<>(setup.parameters).toString(),
                setup.parameterFiles.toString())));
    if (setup.inputs.values().stream().anyMatch(FedRows.class::isInstance)) {
      // What a job has taken from a feed cannot be read again.
      properties.remove(ScriptProperties.STATE_DIR);
      properties.put(RestartStrategyOptions.RESTART_STRATEGY.key(), "none");
    } else if (keepsState) {
      List<String> command = new ArrayList<>(streamed);
      command.add(setup.isFile ? new File(setup.name).getAbsolutePath() : source.text());
      new TreeMap<>(setup.parameters).forEach((name, value) -> command.add(name + "=" + value));
      command.addAll(setup.parameterFiles);
      properties.putIfAbsent(
          ScriptProperties.STATE_DIR,
          StateHome.folderOf(setup.name, setup.folder, command).toString());
    }
    return properties;
  }

  private Parsed parse(Cluster cluster, boolean keepsState) {
    SourceFile source = source();
    ScriptProperties properties = ScriptProperties.NONE;
    for (Map.Entry<String, String> property : properties(source, keepsState).entrySet()) {
      properties = properties.with(property.getKey(), property.getValue(), null);
    }
    ScriptParser parser =
        new ScriptParser(host, List.of(), setup.parameterFiles, properties.values());
    setup.parameters.forEach(parser::define);
    Session session =
        new Session(cluster, console(setup.results), reporter, parser, properties, host);
    Statements statements = new Statements(session.parse(source));
    setup.overrides.forEach(text -> statements.override(parser, text));
    setup.inputs.forEach(statements::supply);
    if (setup.prefersClassPath) {
      statements.skipRegistersOf(new ProjectJars(host, setup.folder)::holdsNothingNew);
    }
    return new Parsed(session, statements);
  }

  private SourceFile source() {
    try {
      return new SourceFile(setup.name, new String(setup.text.get(), StandardCharsets.UTF_8));
    } catch (IOException e) {
      throw Diagnostic.error(
              ErrorCode.MISSING_SCRIPT, null, "cannot read %s: %s", setup.name, Host.reason(e))
          .toException();
    }
  }

  private Console console(OutputStream out) {
    return new Console(setup.folder, InputStream.nullInputStream(), out, setup.messages);
  }

  private static <T> T translating(Supplier<T> step) {
    try {
      return step.get();
    } catch (Failure failure) {
      throw new PannageException(failure);
    } catch (ScriptException mistake) {
      throw new PannageException(new Failure(mistake));
    } catch (LocatedException located) {
      throw new PannageException(
          new Failure(ExitStatus.PIG_EXCEPTION, String.valueOf(located.getMessage())));
    } catch (DataException e) {
      throw new PannageException(e);
    }
  }
}
