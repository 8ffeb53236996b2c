package dev.pannage.json;

import dev.pannage.type.Field;
import java.io.IOException;
import java.util.List;
import java.io.OutputStream;
import dev.pannage.io.PartFormat;
import dev.pannage.io.PartWriter;
/**
 * The part files of JsonStorage.
 *
 * @param keys the schema, with a name for every member
 */
public record JsonOutput(List<Field> schemaFile, List<Field> keys) implements PartFormat {
  @Override
  public boolean isCompressible() {
    return true;
  }

  @Override
  public PartWriter open(OutputStream out) throws IOException {
    return new JsonWriter(keys, out);
  }
}
