package dev.pannage.io;

import dev.pannage.data.Buffer;
import dev.pannage.data.Bytes;
import dev.pannage.type.Field;
import java.io.IOException;
import java.io.InputStream;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.apache.flink.core.fs.FileStatus;
import org.apache.flink.core.fs.Path;
import org.jspecify.annotations.Nullable;

/** The hidden files in which PigStorage keeps a relation's schema beside its parts. */
public final class SchemaFile implements SchemaSource {
  public static final SchemaFile SOURCE = new SchemaFile();

  static final String NAME = ".pig_schema";

  private SchemaFile() {}

  @Override
  public @Nullable List<Field> foresee(Target coming) {
    return coming instanceof PartFolder folder ? folder.format().schemaFile() : null;
  }

  /**
   * The schema that lies in the first of the location's folders to have one, where a file stands
   * for the folder that holds it.
   */
  @Override
  public @Nullable List<Field> read(String location) {
    Set<Path> folders = new LinkedHashSet<>();
    for (String part : Glob.splitAtCommas(location)) {
      for (FileStatus match : Glob.match(part)) {
        folders.add(match.isDir() ? match.getPath() : match.getPath().getParent());
      }
    }
    for (Path folder : folders) {
      Path file = Folders.child(folder, NAME);
      try {
        if (file.getFileSystem().exists(file)) {
          try (InputStream in = file.getFileSystem().open(file)) {
            return SchemaJson.read(in);
          }
        }
      } catch (IOException e) {
        throw Folders.failure("read", file, e);
      }
    }
    return null;
  }

  /** The line of names that {@code .pig_header} holds. */
  static byte[] header(List<Field> schema, int delimiter) {
    int between = delimiter == Target.ROWS ? '\t' : delimiter;
    Buffer line = new Buffer();
    for (int i = 0; i < schema.size(); i++) {
      line.put(Bytes.of(Objects.requireNonNullElse(schema.get(i).name(), "$" + i)));
      line.put(i + 1 < schema.size() ? between : '\n');
    }
    return line.toArray();
  }
}
