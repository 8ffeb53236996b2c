package dev.pannage.storage;

import dev.pannage.call.UserClass;
import dev.pannage.io.Selection;
import dev.pannage.type.Field;
import java.io.Serializable;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A user's LoadFunc before its job starts. A failure in it is a {@link UserCodeException}. */
public interface LoadPlanner {
  /**
   * What a loader says of itself.
   *
   * @param caster a name that is the same for LoadCasters that cast alike; null for that of text
   */
  record Description(
      String location,
      boolean hasMetadata,
      @Nullable String caster,
      List<String> shipFiles,
      List<String> cacheFiles) {}

  /**
   * What all the tasks of a LOAD are told.
   *
   * @param projection the positions of the only members that the loader gives; null if it gives all
   */
  record Orders(Handover handover, @Nullable List<Integer> projection) implements Serializable {}

  /** The work of one job: its serialized {@link Orders}, and Pig's splits with their total size. */
  final class Work {
    final byte[] orders;
    final List<byte[]> splits;
    final long size;

    public Work(byte[] orders, List<byte[]> splits, long size) {
      this.orders = orders;
      this.splits = splits;
      this.size = size;
    }
  }

  static LoadPlanner of(UserClass loader) {
    return loader.classPath().loader().create(LoadPlanner.class, "dev.pannage.udf.LoaderFrontEnd");
  }

  /** The path is as the script wrote it, and the folder is the working one. */
  Description describe(
      UserClass loader, String path, String folder, Map<String, String> properties);

  /** Null if the loader does not know it. */
  @Nullable List<Field> schema(StorageCall load);

  Work plan(StorageCall load, Selection selection);
}
