package dev.pannage.codegen;

import java.util.Map;
import java.util.TreeMap;

/** The classes that a stage's source names. Janino is slow to resolve a qualified name. */
final class Imports {
  private final Map<String, String> classes = new TreeMap<>();

  String name(Class<?> type) {
    if (type.isArray()) {
      return name(type.getComponentType()) + "[]";
    }
    if (type.isPrimitive()) {
      return type.getName();
    }
    if (type.getEnclosingClass() != null) {
      return name(type.getEnclosingClass()) + "." + type.getSimpleName();
    }
    String known = classes.computeIfAbsent(type.getSimpleName(), simple -> type.getName());
    return known.equals(type.getName()) ? type.getSimpleName() : type.getName();
  }

  @Override
  public String toString() {
    StringBuilder text = new StringBuilder();
    classes.values().forEach(name -> text.append("import ").append(name).append(";\n"));
    return text.toString();
  }
}
