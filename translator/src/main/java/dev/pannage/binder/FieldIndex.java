package dev.pannage.binder;

import dev.pannage.diagnostic.Diagnostic;
import dev.pannage.diagnostic.ErrorCode;
import dev.pannage.diagnostic.Span;
import dev.pannage.type.Field;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds fields by name. A name also matches the fields that end in {@code ::name}. */
final class FieldIndex {
  private static final String QUALIFIER = "::";

  private final List<Field> fields;
  private final Map<String, List<Integer>> byName = new HashMap<>();
  private final Map<String, List<Integer>> byEnding = new HashMap<>();

  FieldIndex(List<Field> fields) {
    this.fields = fields;
    for (int i = 0; i < fields.size(); i++) {
      String name = fields.get(i).name();
      if (name != null) {
        byName.computeIfAbsent(name, unused -> new ArrayList<>()).add(i);
        for (String ending : endings(name)) {
          byEnding.computeIfAbsent(ending, unused -> new ArrayList<>()).add(i);
        }
      }
    }
  }

  /** For {@code a::b::c}, {@code b::c} and {@code c}. */
  static List<String> endings(String name) {
    List<String> endings = new ArrayList<>();
    for (int at = name.indexOf(QUALIFIER); at >= 0; at = name.indexOf(QUALIFIER, at + 1)) {
      endings.add(name.substring(at + QUALIFIER.length()));
    }
    return endings;
  }

  /** Of two names for one field, the second if it is the first without a qualifier. */
  static @Nullable String commonName(@Nullable String first, @Nullable String second) {
    return first == null || (second != null && first.endsWith(QUALIFIER + second)) ? second : first;
  }

  /** Throws if two fields have one name. */
  static void requireDistinct(
      List<Field> fields, IntFunction<Span> places, UnaryOperator<Diagnostic> advice) {
    Set<String> seen = new HashSet<>();
    for (int i = 0; i < fields.size(); i++) {
      String name = fields.get(i).name();
      if (name != null && !seen.add(name)) {
        Diagnostic problem =
            Diagnostic.error(
                ErrorCode.DUPLICATE_FIELD, places.apply(i), "two fields are named '%s'", name);
        throw advice.apply(problem).toException();
      }
    }
  }

  /** The field's position, or -1. Throws if the name fits several. */
  int find(String name, Span span) {
    return only(byName.getOrDefault(name, byEnding.getOrDefault(name, List.of())), name, span);
  }

  /** Like {@link #find}, but {@code a::x} also matches a field {@code x}. */
  int findLoosely(String name, Span span) {
    int found = find(name, span);
    if (found >= 0) {
      return found;
    }
    List<Integer> shorter = new ArrayList<>();
    endings(name).forEach(ending -> shorter.addAll(byName.getOrDefault(ending, List.of())));
    return only(shorter, name, span);
  }

  boolean has(String name) {
    return byName.containsKey(name) || byEnding.containsKey(name);
  }

  /** Every way to write a field's name. */
  List<String> names() {
    List<String> names = new ArrayList<>();
    for (Field field : fields) {
      if (field.name() != null) {
        names.add(field.name());
        names.addAll(endings(field.name()));
      }
    }
    return names;
  }

  private int only(List<Integer> matches, String name, Span span) {
    if (matches.size() > 1) {
      String choices =
          matches.stream().map(i -> fields.get(i).name()).collect(Collectors.joining(" or "));
      throw Diagnostic.error(ErrorCode.AMBIGUOUS_FIELD, span, "'%s' could mean %s", name, choices)
          .hint("write the whole name of the one that you mean")
          .toException();
    }
    return matches.isEmpty() ? -1 : matches.get(0);
  }
}
