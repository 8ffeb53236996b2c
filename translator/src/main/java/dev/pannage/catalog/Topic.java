package dev.pannage.catalog;

import dev.pannage.builtin.BagFunctions;
import dev.pannage.builtin.BloomFilter;
import dev.pannage.builtin.DateFields;
import dev.pannage.builtin.DateFunctions;
import dev.pannage.builtin.Intrinsics;
import dev.pannage.builtin.MapFunctions;
import dev.pannage.builtin.MathFunctions;
import dev.pannage.builtin.RegexFunctions;
import dev.pannage.builtin.SetFunctions;
import dev.pannage.builtin.SizeFunctions;
import dev.pannage.builtin.SplitFunctions;
import dev.pannage.builtin.Statistics;
import dev.pannage.builtin.StringFunctions;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A family of functions, which is read from its declarations when a script first needs it. */
final class Topic {
  /** The commonest come first, because a search stops at the topic that has the name. */
  static final List<Topic> ALL =
      List.of(
          new Topic("Aggregates and sizes", Aggregates::declare, SizeFunctions.class),
          new Topic("Text", StringFunctions.class, SplitFunctions.class, RegexFunctions.class),
          new Topic(
              "Tuples, bags and maps", Tuples::declare, BagFunctions.class, MapFunctions.class),
          new Topic("Numbers", MathFunctions.class, Statistics.class),
          new Topic("Dates and times", Windows::declare, DateFunctions.class, DateFields.class),
          new Topic("Sets", SetFunctions.class, BloomFilter.class),
          new Topic("Functions behind statements", Intrinsics.class));

  private final String title;
  private final Consumer<Declarations> expansions;
  private final List<Class<?>> classes;
  private @Nullable Map<String, PigFunction> functions;

  private Topic(String title, Class<?>... classes) {
    this(title, unused -> {}, classes);
  }

  private Topic(String title, Consumer<Declarations> expansions, Class<?>... classes) {
    this.title = title;
    this.expansions = expansions;
    this.classes = List.of(classes);
  }

  String title() {
    return title;
  }

  synchronized Map<String, PigFunction> functions() {
    if (functions == null) {
      Declarations declarations = new Declarations();
      expansions.accept(declarations);
      classes.forEach(declarations::addMethods);
      functions = declarations.functions();
    }
    return functions;
  }
}
