package dev.pannage.io;

import dev.pannage.type.Field;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Serializable;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How to write one part file. It knows nothing of folders, attempts or commits. */
public interface PartFormat extends Serializable {
  /** Starts a file, even one that will get no rows. */
  PartWriter open(OutputStream out) throws IOException;

  /** As {@link Target#delimiter}. */
  default int delimiter() {
    return Target.ROWS;
  }

  /** As {@link Target#configured}. */
  default PartFormat configured(Map<String, String> properties) {
    return this;
  }

  /** What a part's name ends with, such as {@code .avro}. */
  default String suffix() {
    return "";
  }

  /** Whether the file may be compressed as a whole, by its folder's name or by Pig's settings. */
  default boolean isCompressible() {
    return false;
  }

  /** What to describe in {@code .pig_schema} and {@code .pig_header}; null for neither. */
  default @Nullable List<Field> schemaFile() {
    return null;
  }
}
