package dev.pannage.io;

import dev.pannage.type.Field;
import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where a STORE of lines writes.
 *
 * @param location the absolute path or URL of a folder
 * @param schema what to describe in {@code .pig_schema} and {@code .pig_header}; null for neither
 */
public record TextOutput(
    String location, int delimiter, boolean overwrite, @Nullable List<Field> schema)
    implements Serializable {}
