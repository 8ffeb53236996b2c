package dev.pannage.preprocess;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * The parameters in force. A macro's body and a script that another runs have scopes of their own.
 */
public final class Parameters {
  private final @Nullable Parameters outer;
  private final Map<String, String> values = new HashMap<>();

  public Parameters() {
    this(null);
  }

  private Parameters(@Nullable Parameters outer) {
    this.outer = outer;
  }

  /** A scope that sees this one's parameters and cannot change them. */
  public Parameters newScope() {
    return new Parameters(this);
  }

  public void define(String name, String value) {
    values.put(name, value);
  }

  @Nullable String valueOf(String name) {
    String value = values.get(name);
    return value == null && outer != null ? outer.valueOf(name) : value;
  }

  Set<String> names() {
    Set<String> names = outer == null ? new TreeSet<>() : outer.names();
    names.addAll(values.keySet());
    return names;
  }
}
