package dev.pannage.catalog;

import dev.pannage.builtin.Builtin;
import dev.pannage.builtin.Routine;
import dev.pannage.data.Text;
import dev.pannage.data.Values;
import dev.pannage.plan.Expr;
import dev.pannage.site.Site;
import dev.pannage.type.Field;
import dev.pannage.type.Kind;
import dev.pannage.type.Type;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** Collects the functions of a topic. */
final class Declarations {
  private final Map<String, PigFunction> functions = new TreeMap<>();

  Map<String, PigFunction> functions() {
    return functions;
  }

  PigFunction function(String name) {
    return function(name, Builtin.PIG);
  }

  private PigFunction function(String name, String library) {
    return functions.computeIfAbsent(name, unused -> new PigFunction(name, library));
  }

  /** Adds the methods that have a {@link Builtin}. */
  void addMethods(Class<?> owner) {
    for (Method method : owner.getDeclaredMethods()) {
      Builtin builtin = method.getAnnotation(Builtin.class);
      if (builtin == null) {
        continue;
      }
      PigFunction function = function(builtin.name(), builtin.library());
      Overload overload = overload(builtin, method);
      function.add(overload);
      if (!builtin.variant().isEmpty()) {
        function(builtin.variant()).add(overload);
      }
      if (builtin.pathOptions()) {
        function.takePathOptions();
      }
      if (!builtin.doc().isEmpty()) {
        function.documented(builtin.parameters(), builtin.doc());
      }
    }
  }

  private static Overload overload(Builtin builtin, Method method) {
    List<Type> parameters = new ArrayList<>();
    for (Class<?> parameter : method.getParameterTypes()) {
      if (parameter != Site.class
          && !parameter.isArray()
          && builtin.takes() != Builtin.Takes.CALL_NUMBER) {
        parameters.add(Type.of(kindOf(parameter)));
      }
    }
    Routine routine = new Routine(builtin.name(), method, builtin.fails(), builtin.deterministic());
    Kind returns = kindOf(method.getReturnType());
    return new Overload(
        builtin.variant().isEmpty() ? builtin.name() : builtin.variant(),
        new Signature(parameters, builtin.takes(), method.isVarArgs()),
        returns,
        builtin.output().isNumbered(),
        call -> {
          List<Field> known = Objects.requireNonNullElse(call.fields(), List.of());
          Field field = builtin.output().field(Type.of(returns), known);
          List<Expr> arguments =
              builtin.takes() == Builtin.Takes.ONE_TUPLE ? List.of(call.asTuple()) : call.values();
          return new Result(
              new Expr.Call(call.span(), routine, call.options(), arguments, field.type()), field);
        });
  }

  static Kind kindOf(Class<?> javaClass) {
    Class<?> unboxed =
        javaClass == String.class
            ? Text.class
            : MethodType.methodType(javaClass).unwrap().returnType();
    for (Kind kind : Kind.values()) {
      if (kind != Kind.NULL && Values.javaClass(kind) == unboxed) {
        return kind;
      }
    }
    throw new IllegalArgumentException(javaClass + " holds no Pig type");
  }
}
