package dev.pannage.storage;

import dev.pannage.call.UserCall;
import dev.pannage.call.UserTask;
import dev.pannage.data.Bytes;
import dev.pannage.io.Chunk;
import dev.pannage.io.RowInput;
import dev.pannage.io.RowScanner;
import dev.pannage.io.Selection;
import dev.pannage.io.Tickets;
import dev.pannage.site.Site;
import dev.pannage.type.Field;
import dev.pannage.type.Kind;
import dev.pannage.type.Type;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.flink.connector.file.src.FileSource;
import org.jspecify.annotations.Nullable;

/**
 * A LOAD with a user's LoadFunc. As in Hadoop, its splits are computed where the job is submitted.
 * The loader then runs in the thread of the stage, beside the functions that get its rows.
 */
public final class UserLoad implements RowInput {
  private static final long serialVersionUID = 1L;

  private final StorageCall load;
  private final @Nullable List<Field> ownSchema;
  private final @Nullable String caster;
  private final Selection selection;
  private transient LoadPlanner.@Nullable Work work;

  public UserLoad(
      StorageCall load,
      @Nullable List<Field> ownSchema,
      @Nullable String caster,
      Selection selection) {
    this.load = load;
    this.ownSchema = ownSchema;
    this.caster = caster;
    this.selection = selection;
  }

  /** The LOAD in one job, which starts under these properties and finds its splits anew. */
  @Override
  public UserLoad configured(Map<String, String> properties) {
    return new UserLoad(load.with(properties), ownSchema, caster, selection);
  }

  /** As {@link LoadPlanner.Description#caster}. */
  public @Nullable String caster() {
    return caster;
  }

  /** A call that casts the bytearrays in a value with this loader's LoadCaster. */
  public UserCall castTo(Type type) {
    UserCall call = load.call();
    UserCall.Setup setup =
        new UserCall.Setup(
            type.toString(), List.of(Field.unnamed(type)), Set.of(), "", List.of(), Map.of());
    return new UserCall(call.name(), call.function(), UserCall.Mode.CAST, -1, List.of(), setup);
  }

  /** For generated code: the value, unless it is bytes that two casters have a claim to. */
  public static Object refuseBytes(Object value, Site site) {
    if (value instanceof Bytes) {
      throw site.failure(
          "BAD_CAST",
          "this bytearray may come from either of two loaders that cast differently",
          List.of("give it a type before the relations meet"));
    }
    return value;
  }

  @Override
  public String location() {
    return load.location();
  }

  /** Only the loader knows what its location names. */
  @Override
  public boolean hasFiles() {
    return false;
  }

  @Override
  public boolean claims(int member, Kind kind) {
    return ownSchema != null && member < ownSchema.size() && ownSchema.get(member).type().is(kind);
  }

  @Override
  public RowInput select(Selection needed) {
    return new UserLoad(load, ownSchema, caster, needed);
  }

  @Override
  public long size() {
    return work().size;
  }

  @Override
  public FileSource<Chunk> source(int parallelism) {
    return Tickets.source(work().orders, work().splits);
  }

  private LoadPlanner.Work work() {
    if (work == null) {
      work = load.located(() -> LoadPlanner.of(load.call().function()).plan(load, selection));
    }
    return work;
  }

  @Override
  public RowScanner scanner(Site site) {
    UserTask task = load.task(site);
    SplitScanner scanner = task.create(SplitScanner.class, "dev.pannage.udf.LoaderBackEnd");
    task.hold(scanner);
    scanner.open(load, selection, site);
    return scanner;
  }
}
