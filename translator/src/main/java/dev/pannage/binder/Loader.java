package dev.pannage.binder;

import dev.pannage.ast.Word;
import dev.pannage.diagnostic.Diagnostic;
import dev.pannage.diagnostic.ErrorCode;
import dev.pannage.io.Input;
import dev.pannage.io.SchemaSource;
import dev.pannage.type.Field;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The function after USING in a LOAD, with its arguments. */
interface Loader {
  /** Throws a diagnostic if the input cannot be read in this way. */
  Reading read(Request load);

  /**
   * One LOAD.
   *
   * @param location the path, made absolute
   * @param declared the fields of the AS clause; null without one
   */
  record Request(Context context, Word path, String location, @Nullable List<Field> declared) {
    /** The names of the fields of a stored schema, or else of AS; empty if there is neither. */
    List<String> names(@Nullable List<Field> stored) {
      List<Field> fields = stored == null ? declared : stored;
      return fields == null
          ? List.of()
          : fields.stream().map(field -> Objects.requireNonNullElse(field.name(), "")).toList();
    }

    /** For a loader that must have the input's schema, where a check cannot look for it. */
    void requireData() {
      if (!context.environment.canRead(location)) {
        throw Diagnostic.warning(
                ErrorCode.UNCHECKED,
                path.span(),
                "the schema comes with this data, which is not here")
            .hint("what reads it is checked only in part")
            .toException();
      }
    }

    /** The schema of the input, even if an earlier STORE has yet to write it; null if unknown. */
    @Nullable List<Field> storedSchema(SchemaSource source) {
      return location.startsWith(Input.TOPIC)
          ? null
          : context.environment.storedSchema(location, path.span(), source);
    }
  }

  /**
   * What a LOAD gives.
   *
   * @param schema the loader's own, which AS may rename and cast; null to take that of AS, if any
   * @param typed whether members are sure to be of the types of that schema, or else of AS; if not,
   *     each is cast
   * @param guessed whether the loader's schema is that of one row, which others need not fit
   */
  record Reading(Input input, @Nullable List<Field> schema, boolean typed, boolean guessed) {
    Reading(Input input, @Nullable List<Field> schema, boolean typed) {
      this(input, schema, typed, false);
    }
  }
}
