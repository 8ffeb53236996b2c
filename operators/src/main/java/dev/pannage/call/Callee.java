package dev.pannage.call;

import org.jspecify.annotations.Nullable;

/** Users' code at one site of one task. */
public interface Callee {
  /** Takes and gives the values of generated code. The result may lie in the site's buffers. */
  @Nullable Object call(@Nullable Object... arguments);
}
