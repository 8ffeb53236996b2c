package dev.pannage.catalog;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pannage.data.SpillSpace;
import dev.pannage.data.Text;
import dev.pannage.diagnostic.SourceFile;
import dev.pannage.diagnostic.Span;
import dev.pannage.plan.Column;
import dev.pannage.plan.Expr;
import dev.pannage.plan.Origin;
import dev.pannage.site.Clock;
import dev.pannage.site.Site;
import dev.pannage.site.Workspace;
import dev.pannage.type.Kind;
import dev.pannage.type.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class CatalogTest {
  private static final Span SPAN = new Span(new SourceFile("test.pig", "f(x)"), 0, 4);
  private static final Type FLOAT = Type.of(Kind.FLOAT);

  private final Catalog catalog = new Catalog();

  @Test
  void findsPlainAndQualifiedNames() {
    assertThat(catalog.find("org.apache.pig.builtin.COUNT"))
        .isNotNull()
        .isSameAs(catalog.find("COUNT"));
    assertThat(catalog.find("datafu.pig.sets.SetUnion"))
        .isNotNull()
        .isSameAs(catalog.find("SetUnion"));
    assertThat(catalog.find("count")).isNull();
    assertThat(catalog.find("com.example.COUNT")).isNull();
  }

  @Test
  void namesResultsAfterPigsClassAndKeepsThemApart() {
    assertThat(bind("ABS", Type.INT).field()).hasToString("org.apache.pig.builtin.intabs_x_1: int");
    assertThat(bind("ABS", Type.BYTEARRAY).field())
        .hasToString("org.apache.pig.builtin.abs_x_2: double");
    assertThat(bind("RANDOM").field()).hasToString("org.apache.pig.builtin.random_3: double");
  }

  @Test
  void widensToTheNearestType() {
    assertThat(argumentTypes(bind("ROUND", Type.LONG))).containsExactly(FLOAT);
    assertThat(argumentTypes(bind("SQRT", Type.INT))).containsExactly(Type.DOUBLE);
  }

  @Test
  void readsABytearrayAsDoubleWhenThereIsAChoice() {
    assertThat(argumentTypes(bind("ROUND_TO", Type.BYTEARRAY, Type.INT)))
        .containsExactly(Type.DOUBLE, Type.INT);

    assertThat(bind("SUM", Type.bag(null)).field().type()).isEqualTo(Type.DOUBLE);
  }

  @Test
  void saysWhatAFunctionTakes() {
    assertThatThrownBy(() -> bind("SUBSTRING", Type.CHARARRAY, Type.LONG, Type.INT))
        .hasMessageContaining("SUBSTRING cannot take (chararray, long, int)")
        .hasMessageContaining("it takes (chararray, int, int)");
    assertThatThrownBy(() -> bind("ToDate", Type.BYTEARRAY))
        .hasMessageContaining("add a cast to choose (chararray) or (long)");
  }

  @Test
  void givesEachRandomCallItsOwnRepeatableSequence() {
    Expr.Call first = (Expr.Call) bind("RANDOM").value();
    Expr.Call second = (Expr.Call) bind("RANDOM").value();
    assertThat(draw(first, 0))
        .isEqualTo(draw(first, 0))
        .isNotEqualTo(draw(first, 1))
        .isNotEqualTo(draw(second, 0));
  }

  @Test
  void refusesAMalformedConstantPattern() {
    Expr pattern = new Expr.Constant(Text.of("a("), Type.CHARARRAY);
    assertThatThrownBy(() -> Operators.matches(SPAN, pattern, pattern))
        .hasMessageContaining("'a(' is not a regular expression: Unclosed group");
  }

  private static @Nullable Object draw(Expr.Call call, int task) {
    Workspace workspace = new Workspace(SpillSpace.unused(), new Clock("UTC", 1), task);
    List<@Nullable Object> arguments = new ArrayList<>();
    call.arguments().forEach(each -> arguments.add(((Expr.Constant) each).value()));
    return call.routine().invoke(arguments, new Site(SPAN.location(), List.of(), workspace));
  }

  private static List<Type> argumentTypes(Result result) {
    return ((Expr.Call) result.value()).arguments().stream().map(Expr::type).toList();
  }

  private Result bind(String name, Type... types) {
    List<Argument> arguments =
        Arrays.stream(types).map(type -> new Argument(new Column("x", type).ref(), "x")).toList();
    return catalog.bind(
        requireNonNull(catalog.find(name)),
        new Invocation(SPAN, new Origin(SPAN, "a", "FOREACH"), List.of(), arguments));
  }
}
