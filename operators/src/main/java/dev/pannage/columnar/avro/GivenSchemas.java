package dev.pannage.columnar.avro;

import dev.pannage.container.ContainerFormat;
import dev.pannage.container.Options;
import dev.pannage.container.SeekableFile;
import dev.pannage.data.DataException;
import dev.pannage.io.InputFile;
import dev.pannage.io.InputFiles;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import org.apache.avro.NameValidator;
import org.apache.avro.Schema;
import org.apache.avro.generic.GenericContainer;
import org.apache.flink.core.fs.Path;
import org.jspecify.annotations.Nullable;

/** The schemas that a script's options hold or point to. */
final class GivenSchemas {
  private GivenSchemas() {}

  /** Old versions of Avro wrote names and defaults that new ones refuse. */
  static Schema parse(String json) {
    try {
      return new Schema.Parser(NameValidator.NO_VALIDATION).setValidateDefaults(false).parse(json);
    } catch (RuntimeException e) {
      Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
      String reason = String.valueOf(cause.getMessage()).lines().findFirst().orElse("");
      throw new DataException(
          "this is not an Avro schema: "
              + (reason.contains("UnresolvedSchema")
                  ? "it names a type that does not exist"
                  : reason));
    }
  }

  /** The schema for reading or writing; null if none is given. */
  static @Nullable Schema forBoth(Options options) {
    String file = options.get("schemafile");
    String className = options.get("schemaclass");
    String json = options.get("schema");
    if (file != null) {
      return ofSchemaFile(file);
    }
    if (className != null) {
      return ofClass(className);
    }
    return json == null ? null : parse(json);
  }

  static @Nullable Schema forOutput(Options options) {
    String example = options.get("examplefile");
    return example == null ? forBoth(options) : ofDataFile(last(example));
  }

  /** The schema whose parts Piggybank's {@code def:} refers to. */
  static Schema definitions(Options options) {
    String data = options.get("data");
    String file = options.get("schema_file");
    if (data != null) {
      return ofDataFile(last(data));
    }
    if (file == null) {
      throw new DataException("'def:' needs the option 'data' or 'schema_file'");
    }
    return ofSchemaFile(file);
  }

  static Schema ofDataFile(Path path) {
    return SeekableFile.peek(
        path, ContainerFormat.Family.AVRO, file -> AvroInput.open(file).getSchema());
  }

  private static Schema ofSchemaFile(String location) {
    return SeekableFile.peek(
        last(location),
        ContainerFormat.Family.AVRO,
        file -> parse(new String(file.in().readAllBytes(), StandardCharsets.UTF_8)));
  }

  private static Path last(String location) {
    List<InputFile> files = InputFiles.list(location);
    if (files.isEmpty()) {
      throw new DataException(location + " holds no file to take a schema from");
    }
    return files.get(files.size() - 1).path();
  }

  private static Schema ofClass(String name) {
    try {
      return Class.forName(name)
          .asSubclass(GenericContainer.class)
          .getConstructor()
          .newInstance()
          .getSchema();
    } catch (ReflectiveOperationException | ClassCastException | LinkageError e) {
      throw new DataException("'" + name + "' is not a registered class that Avro generated");
    }
  }
}
