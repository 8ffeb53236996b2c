package dev.pannage.flink;

import dev.pannage.data.DataException;
import dev.pannage.diagnostic.Diagnostic;
import dev.pannage.diagnostic.ErrorCode;
import dev.pannage.diagnostic.ScriptException;
import dev.pannage.diagnostic.Span;
import dev.pannage.exchange.Block;
import dev.pannage.interop.FedRows;
import dev.pannage.interop.ListedRows;
import dev.pannage.io.Chunk;
import dev.pannage.io.FileFormat;
import dev.pannage.io.Folders;
import dev.pannage.io.Glob;
import dev.pannage.io.PartFolder;
import dev.pannage.io.Target;
import dev.pannage.parts.StreamFolder;
import dev.pannage.parts.StreamParts;
import dev.pannage.plan.Plan;
import dev.pannage.plan.Store;
import dev.pannage.plan.Walk;
import dev.pannage.storage.UserLoad;
import dev.pannage.storage.UserStore;
import dev.pannage.topic.TopicInput;
import dev.pannage.topic.TopicTarget;
import dev.pannage.watch.WatchSettings;
import dev.pannage.watch.WatchedFolder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.connector.source.Source;
import org.apache.flink.configuration.CheckpointingOptions;
import org.apache.flink.configuration.ConfigOption;
import org.apache.flink.core.fs.Path;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.jspecify.annotations.Nullable;

/** The unbounded sources and the checkpointed sinks of one job. */
public final class Connectors implements StreamEnds {
  private final Settings settings;
  private final List<Plan.Load> watched = new ArrayList<>();
  private final Map<String, Integer> storesByUid = new HashMap<>();

  /** The sources share this list, which is complete by the time that they are serialized. */
  private final List<String> ownFolders = new ArrayList<>();

  public Connectors(Settings settings) {
    this.settings = settings;
    for (ConfigOption<String> state :
        List.of(
            CheckpointingOptions.CHECKPOINTS_DIRECTORY, CheckpointingOptions.SAVEPOINT_DIRECTORY)) {
      settings
          .configuration()
          .getOptional(state)
          .ifPresent(folder -> ownFolders.add(new Path(folder).toString()));
    }
  }

  /** Refuses the loaders and storers that cannot be exactly once. It touches no data. */
  public static void check(Store bound, Set<String> unbounded) {
    for (Plan node : Walk.nodes(List.of(bound))) {
      if (node instanceof Plan.Load load
          && load.source() instanceof UserLoad
          && load.origin().alias() != null
          && unbounded.contains(load.origin().alias())) {
        throw unwatchable(load);
      }
    }
    if (bound.target() instanceof UserStore store) {
      throw uncommittable(store, bound.origin().span());
    }
  }

  /** Throws a {@link DataException} if a stream without state may not start in the target. */
  public static void checkFresh(Target target) {
    if (target instanceof PartFolder folder) {
      new StreamFolder(folder, false).checkFresh();
    }
  }

  private static ScriptException unwatchable(Plan.Load load) {
    return Diagnostic.error(
            ErrorCode.UNSUPPORTED,
            load.origin().span(),
            "this loader cannot read a stream, since it cannot resume at a checkpoint")
        .hint("use a built-in loader, such as TextLoader, and parse its rows with a function")
        .toException();
  }

  private static ScriptException uncommittable(UserStore store, @Nullable Span span) {
    return Diagnostic.error(
            ErrorCode.UNSUPPORTED,
            span,
            "%s cannot store a stream, since it commits only when its job ends",
            store.store().call().name())
        .hint("use a built-in storer, and convert its parts with a batch script")
        .toException();
  }

  @Override
  public Source<Chunk, ?, ?> source(Plan.Load load, int tasks) {
    if (load.source() instanceof FedRows || load.source() instanceof ListedRows) {
      return load.source().source(tasks);
    }
    WatchSettings watching = WatchSettings.of(settings.configuration());
    if (load.source() instanceof TopicInput topic) {
      try {
        return topic.stream(watching.ends());
      } catch (DataException e) {
        throw Diagnostic.error(ErrorCode.MISSING_INPUT, load.origin().span(), "%s", e.getMessage())
            .toException();
      }
    }
    FileFormat format = load.source().fileFormat();
    if (format == null) {
      throw unwatchable(load);
    }
    watched.add(load);
    ownFolders.forEach(this::refuseLoop);
    return new WatchedFolder(load.source().location(), format, watching, ownFolders);
  }

  @Override
  public void store(DataStream<Block> blocks, Target target, String name, String uid) {
    if (target instanceof PartFolder folder) {
      write(blocks, new StreamFolder(folder, false), name, uid);
    } else if (target instanceof TopicTarget topic) {
      String own = uid + " " + storesByUid.merge(uid, 1, Integer::sum);
      blocks
          .forward()
          .sinkTo(topic.streamSink(own))
          .name(name)
          .setParallelism(blocks.getParallelism())
          .uid(own);
    } else {
      throw uncommittable((UserStore) target, null);
    }
  }

  @Override
  public void late(DataStream<Block> blocks, PartFolder target, String name, String uid) {
    write(blocks, new StreamFolder(target, true), name, uid);
  }

  private void write(DataStream<Block> blocks, StreamFolder folder, String name, String uid) {
    ownFolders.add(folder.target().location());
    refuseLoop(folder.target().location());
    blocks
        .forward()
        .transform(name, Types.VOID, new StreamParts(folder))
        .setParallelism(blocks.getParallelism())
        .uid(uid);
  }

  /** An output within a watched folder is left out of it, but here nothing else would be left. */
  private void refuseLoop(String output) {
    for (Plan.Load load : watched) {
      for (String part : Glob.splitAtCommas(load.source().location())) {
        if ((Glob.stem(part) + "/").startsWith(output + "/")) {
          throw Diagnostic.error(
                  ErrorCode.INVALID_STATEMENT,
                  load.origin().span(),
                  "this would watch %s, which the stream itself writes",
                  Folders.show(new Path(output)))
              .hint("read the relation that is stored there, or store it somewhere else")
              .toException();
        }
      }
    }
  }
}
