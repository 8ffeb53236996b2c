package dev.pannage.binder;

import static java.util.Objects.requireNonNull;

import dev.pannage.ast.Relation;
import dev.pannage.ast.Statement;
import dev.pannage.ast.Word;
import dev.pannage.catalog.Operators;
import dev.pannage.diagnostic.Diagnostic;
import dev.pannage.diagnostic.ErrorCode;
import dev.pannage.diagnostic.ScriptException;
import dev.pannage.diagnostic.Span;
import dev.pannage.interop.BinaryLayout;
import dev.pannage.io.Input;
import dev.pannage.io.PartFormat;
import dev.pannage.io.Target;
import dev.pannage.plan.Column;
import dev.pannage.plan.Expr;
import dev.pannage.plan.Origin;
import dev.pannage.plan.Store;
import dev.pannage.plan.Walk;
import dev.pannage.type.Field;
import dev.pannage.type.Kind;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Turns the statements of one session into plans, and remembers their aliases.
 *
 * <p>A mistake is a {@link ScriptException}. A statement that reads the alias of a failed one fails
 * for the same reason, besides any of its own, so a caller that collects them in a set reports each
 * mistake once.
 */
public final class Binder {
  private final Environment environment;
  private final Mistakes mistakes = new Mistakes();
  private final Gaps gaps = new Gaps();
  private final Aliases aliases = new Aliases(mistakes, gaps);
  private final Functions functions;

  public Binder(Environment environment) {
    this.environment = environment;
    this.functions = new Functions(environment, gaps);
  }

  public void assign(Statement.Assign statement) {
    String alias = statement.alias() == null ? aliases.freshName() : statement.alias().text();
    String written = statement.alias() == null ? null : alias;
    defining(statement, List.of(alias), () -> List.of(binder(written).bind(statement.value())));
    if (written == null && !environment.isInteractive()) {
      gaps.setNameless(statement.span());
    }
  }

  public void split(Statement.Split statement) {
    defining(
        statement,
        Splits.aliases(statement).stream().map(Word::text).toList(),
        () -> Splits.bind(statement, context()));
  }

  /**
   * Notes a statement that could not be read, so that what it leaves undefined is no new mistake.
   */
  public void skip(Statement.Broken statement) {
    if (!environment.isInteractive()) {
      Diagnostic reason = statement.mistakes().get(0);
      gaps.add(statement, reason);
      for (String alias : statement.aliases()) {
        aliases.fail(alias, Dataset.unknown(alias, statement.span()), reason, true);
      }
    }
  }

  /** Notes a REGISTER that has failed, so that the lack of its functions is no new mistake. */
  public void skip(Statement.Register statement, ScriptException reason) {
    if (!environment.isInteractive()) {
      gaps.addFunctions(statement, reason.diagnostics().get(0));
    }
  }

  /** As in Pig, the condition is checked only where the alias is used afterwards. */
  public void assertion(Statement.Assert statement) {
    String alias =
        statement.input() instanceof Relation.Reference reference
            ? aliases.aliasOf(reference)
            : aliases.freshName();
    defining(statement, List.of(alias), () -> List.of(asserted(statement, alias)));
  }

  private Dataset asserted(Statement.Assert statement, String alias) {
    RelationBinder binder = binder(alias);
    Scope scope = binder.scope(new Origin(statement.span(), alias, "ASSERT"), statement.input());
    Span span = statement.condition().span();
    Expr condition = scope.condition(statement.condition());
    Set<Column> read = Walk.columns(List.of(condition));
    List<Term> shown =
        scope.input.row().terms().stream()
            .filter(term -> term.value() instanceof Expr.Ref ref && read.contains(ref.column()))
            .filter(term -> term.kind() != Kind.BAG)
            .toList();
    List<String> names =
        shown.stream()
            .map(
                term ->
                    Objects.requireNonNullElse(term.name(), term.spread() ? "the row" : "a field"))
            .toList();
    Expr values = Expr.MakeTuple.of(shown.stream().map(Term::value).toList());
    return binder
        .filtered(scope, Operators.assertion(span, condition, statement.message(), names, values))
        .derived(scope.origin, List.of(scope.input), scope.context.takeScalars());
  }

  public void define(Statement.DefineFunction statement) {
    functions.define(statement.alias().text(), statement.function());
  }

  public void define(Statement.DefineCommand statement) {
    functions.commands.define(statement.alias().text(), statement.command());
  }

  public Store store(Statement.Store statement) {
    return checked(() -> stored(statement));
  }

  private Store stored(Statement.Store statement) {
    Dataset input = binder(null).bind(statement.input());
    if (mistakes.stale() != null) {
      throw Diagnostic.error(
              ErrorCode.AFTER_FAILURE,
              statement.span(),
              "this is skipped, since it would store what %s meant before a statement that failed",
              mistakes.stale())
          .toException();
    }
    Context context = context();
    Word path = statement.path();
    Storer storer = Formats.storer(statement.using(), statement.span(), context);
    List<Field> schema = input.row().schema();
    Target target =
        path.text().startsWith(Input.TOPIC)
            ? Topics.write(storer, path, schema, context)
            : storer.write(
                new Storer.Request(context, path, environment.resolveOutput(path), schema));
    Origin origin = new Origin(statement.span(), null, "STORE" + subject(statement.input()));
    return new Store(origin, input.plan(), input.row().printed(), target, null, input.derivation());
  }

  /** The plan that prints a relation, for DUMP, EXPLAIN and ILLUSTRATE. */
  public Store dump(Span span, Relation relation) {
    return dump(span, relation, schema -> null);
  }

  /** The same, in the {@link Store#layout} that suits the relation's schema. */
  public Store dump(
      Span span, Relation relation, Function<@Nullable List<Field>, @Nullable PartFormat> layouts) {
    Dataset input = checked(() -> binder(null).bind(relation));
    Origin origin = new Origin(span, null, "DUMP" + subject(relation));
    return new Store(
        origin,
        input.plan(),
        input.row().printed(),
        null,
        layouts.apply(input.row().schema()),
        input.derivation());
  }

  /**
   * The plan that gives a relation's binary rows to a program.
   *
   * @param casts whether a field whose value may not be of its type is cast
   */
  public Store handOver(Relation.Reference relation, boolean casts) {
    Store dump = dump(relation.span(), relation);
    Row row = aliases.get(relation).row();
    if (casts && row.schema() != null) {
      row =
          new Row(
              row.terms().stream()
                  .map(term -> term.withValue(term.typed(relation.span())))
                  .toList());
    }
    return new Store(
        dump.origin(), dump.input(), row.printed(), null, new BinaryLayout(), dump.subject());
  }

  private String subject(Relation relation) {
    return relation instanceof Relation.Reference reference ? " " + aliases.aliasOf(reference) : "";
  }

  /** DESCRIBE's line, without a line break. */
  public String describe(Relation.Reference reference) {
    String alias = aliases.aliasOf(reference);
    int separator = alias.indexOf("::");
    if (separator < 0 || aliases.has(alias)) {
      return describe(alias, checked(() -> aliases.get(reference)).row().schema());
    }
    String outer = alias.substring(0, separator);
    String inner = alias.substring(separator + 2);
    Map<String, Term> nested =
        checked(() -> aliases.get(new Relation.Reference(reference.span(), outer))).nested();
    Term bag = nested.get(inner);
    if (bag == null) {
      throw Diagnostic.error(
              ErrorCode.UNKNOWN_RELATION,
              reference.span(),
              "%s has no nested relation '%s'",
              outer,
              inner)
          .suggestNearest(inner, nested.keySet())
          .toException();
    }
    return describe(alias, bag.type().members());
  }

  private static String describe(String alias, @Nullable List<Field> schema) {
    return schema == null
        ? "Schema for " + alias + " unknown."
        : alias + ": {" + Field.describe(schema) + "}";
  }

  /** The aliases of relations, in the order in which they were first defined. */
  public List<String> aliases() {
    return aliases.names();
  }

  /** Empty if the schema is unknown, and null if there is no such relation. */
  public @Nullable List<Field> fields(String alias) {
    Dataset relation = aliases.peek(alias);
    return relation == null ? null : Objects.requireNonNullElse(relation.row().schema(), List.of());
  }

  public List<String> definedFunctions() {
    return List.copyOf(functions.definedNames());
  }

  /** The names of the built-in loaders and storers. */
  public static List<String> formats() {
    return Formats.names();
  }

  /** Makes STORE refuse these relations, and those that are derived from them from now on. */
  public void markStale(List<String> names) {
    aliases.markStale(names);
  }

  public void clearStale() {
    aliases.clearStale();
  }

  /** What puts the aliases back as they are now. */
  public Runnable checkpoint() {
    return aliases.checkpoint();
  }

  private void defining(Statement statement, List<String> names, Supplier<List<Dataset>> bind) {
    mistakes.clear();
    List<Dataset> relations = mistakes.attempt(bind);
    boolean failed = !mistakes.all().isEmpty();
    for (int i = 0; i < names.size(); i++) {
      String name = names.get(i);
      Dataset relation =
          relations == null ? Dataset.unknown(name, statement.span()) : relations.get(i);
      if (!failed) {
        aliases.define(name, relation);
      } else if (!environment.isInteractive()) {
        aliases.fail(name, relation, mistakes.reason(), relations == null || mistakes.isGuessing());
      }
    }
    conclude();
  }

  private <T> T checked(Supplier<T> bind) {
    mistakes.clear();
    T result = mistakes.attempt(bind);
    conclude();
    return requireNonNull(result);
  }

  private void conclude() {
    if (!mistakes.all().isEmpty()) {
      throw new ScriptException(mistakes.all());
    }
    mistakes.warnings().forEach(environment::warn);
  }

  private Context context() {
    return new Context(environment, aliases, functions, mistakes, gaps);
  }

  private RelationBinder binder(@Nullable String alias) {
    return new RelationBinder(context(), alias, null);
  }
}
