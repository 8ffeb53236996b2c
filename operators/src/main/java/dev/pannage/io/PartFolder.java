package dev.pannage.io;

import dev.pannage.type.Field;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import org.apache.flink.core.fs.Path;

/** A folder with a part file for each task, which {@link PartFiles} writes. */
public record PartFolder(
    String location, PartFormat format, boolean overwrite, Compression compression)
    implements Target {
  /** A folder that is compressed as the suffix of its name says. */
  public PartFolder(String location, PartFormat format, boolean overwrite) {
    this(
        location,
        format,
        overwrite,
        format.isCompressible() ? Compression.of(new Path(location)) : Compression.NONE);
  }

  @Override
  public int delimiter() {
    return format.delimiter();
  }

  @Override
  public Target configured(Map<String, String> properties) {
    Compression set = format.isCompressible() ? Compression.of(properties) : null;
    return new PartFolder(
        location, format.configured(properties), overwrite, set == null ? compression : set);
  }

  /** Starts a part, with its compression. */
  public PartWriter open(OutputStream file) throws IOException {
    return format.open(compression.compress(file));
  }

  /** What a part's name ends with. */
  public String suffix() {
    return format.suffix() + compression.suffix();
  }

  /** Describes the parts in a folder, if the format does that. */
  public void writeSchema(Path folder) throws IOException {
    List<Field> schema = format.schemaFile();
    if (schema != null) {
      Folders.write(Folders.child(folder, SchemaFile.NAME), SchemaJson.write(schema));
      Folders.write(Folders.child(folder, ".pig_header"), SchemaFile.header(schema, delimiter()));
    }
  }

  @Override
  public void check() {
    new StagedFolder(location, overwrite).check();
  }

  @Override
  public StoreSink sink(String commit, boolean afterShuffle) {
    return new PartFiles(this, commit, afterShuffle);
  }
}
