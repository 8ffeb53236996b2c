package dev.pannage.optimizer;

import dev.pannage.ast.Statement;
import dev.pannage.ast.Word;
import dev.pannage.binder.Binder;
import dev.pannage.binder.Environment;
import dev.pannage.diagnostic.SourceFile;
import dev.pannage.diagnostic.Span;
import dev.pannage.explain.PlanPrinter;
import dev.pannage.io.SchemaSource;
import dev.pannage.parser.ScriptParser;
import dev.pannage.plan.Store;
import dev.pannage.preprocess.Host;
import dev.pannage.registry.Registry;
import dev.pannage.site.Clock;
import dev.pannage.type.Field;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Turns a script into the plan of its DUMPs and STOREs. */
final class Plans {
  static final Clock CLOCK = new Clock("UTC", 0);
  static final String PEOPLE =
      "people = LOAD 'people' AS (name:chararray, age:int, city:chararray);\n";
  static final String CITIES = "cities = LOAD 'cities' AS (city:chararray, size:int);\n";

  private Plans() {}

  /** The optimized plan as EXPLAIN prints it, without the lines that name statements. */
  static String optimized(String script, String... rulesOff) {
    String printed =
        PlanPrinter.print(new Optimizer(Set.of(rulesOff), CLOCK).optimize(bound(script)));
    return printed.replaceAll("(?m)^  \\S.*\n", "").replaceAll("(?m)^  ", "");
  }

  static List<Store> bound(String script) {
    Binder binder = new Binder(new PlainEnvironment());
    ScriptParser parser =
        new ScriptParser(Host.local(Path.of(".")), List.of(), List.of(), Map.of());
    List<Store> stores = new ArrayList<>();
    for (Statement statement : parser.parse(new SourceFile("test.pig", script))) {
      if (statement instanceof Statement.Assign assign) {
        binder.assign(assign);
      } else if (statement instanceof Statement.Split split) {
        binder.split(split);
      } else if (statement instanceof Statement.Assert assertion) {
        binder.assertion(assertion);
      } else if (statement instanceof Statement.DefineFunction definition) {
        binder.define(definition);
      } else if (statement instanceof Statement.Dump dump) {
        stores.add(binder.dump(dump.span(), dump.input()));
      } else {
        stores.add(binder.store((Statement.Store) statement));
      }
    }
    return stores;
  }

  private static final class PlainEnvironment implements Environment {
    @Override
    public Registry registry() {
      return new Registry(Host.local(Path.of("")), path -> "/" + path, Map::of);
    }

    @Override
    public String startFolder() {
      return "/";
    }

    @Override
    public String resolveInput(Word location) {
      return location.text();
    }

    @Override
    public String resolveOutput(Word location) {
      return location.text();
    }

    @Override
    public @Nullable List<Field> storedSchema(String location, Span usedAt, SchemaSource source) {
      return null;
    }

    @Override
    public boolean isInteractive() {
      return false;
    }
  }
}
