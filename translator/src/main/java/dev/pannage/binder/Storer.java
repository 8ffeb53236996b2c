package dev.pannage.binder;

import dev.pannage.ast.Word;
import dev.pannage.io.Target;
import dev.pannage.type.Field;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The function after USING in a STORE, with its arguments. */
interface Storer {
  /** Throws a diagnostic if the relation cannot be written in this way. */
  Target write(Request store);

  /**
   * One STORE. Pig's schemas are sometimes wrong, so a row's values need not be of these types.
   *
   * @param location the path, made absolute
   * @param schema the relation's; null if it is unknown
   */
  record Request(Context context, Word path, String location, @Nullable List<Field> schema) {}
}
