package dev.pannage.parser;

import static dev.pannage.parser.Trees.script;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.pannage.ast.Expression;
import dev.pannage.ast.Relation;
import dev.pannage.ast.Statement;
import dev.pannage.diagnostic.ScriptException;
import dev.pannage.diagnostic.SourceFile;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class PreprocessorTest {
  private final FakeHost host =
      new FakeHost(
          Map.of(
              "p.txt",
              "# note\r\na = one # why\r\nb = 'x # $a'\nc = 2 + 3 \nd=from_file e=`date`\n"));

  @Test
  void declareBeatsOptionsWhichBeatDefault() {
    String text = "%default a 1\n%default b 1\n%declare c 1\n$a $b $c\n%declare c '$c$b'\n$c";
    assertThat(host.parser("b=2", "c=2").substitute(script(text))).isEqualTo("\n\n\n1 2 1\n\n12");
  }

  @Test
  void optionsBeatFiles() {
    ScriptParser parser =
        new ScriptParser(host, List.of("d=two words"), List.of("p.txt"), Map.of());
    assertThat(parser.substitute(script("$a|$b|$c|$d|$e")))
        .isEqualTo("one|x # one|2 + 3|two words|<exec date>");
  }

  @Test
  void leavesCommentsPositionsEscapesAndMacros() {
    String macro = "DEFINE m(x) RETURNS void { y = LIMIT $x $a; -- }\n}";
    assertThat(
            host.parser("a=1")
                .substitute(script("'--${a}_$a' $0 \\$a /* $b */ -- $b\n" + macro + " $a")))
        .isEqualTo("'--1_1' $0 $a /* $b */ -- $b\n" + macro + " 1");
  }

  @Test
  void aGlobStartsNoComment() {
    assertThat(host.parser("a=1").substitute(script("rmf x/*\nrmf $a/*/y")))
        .isEqualTo("rmf x/*\nrmf 1/*/y");
  }

  @Test
  void backticksRunOnceAndOnlyWhenNeeded() {
    ScriptParser parser = host.parser("a=1");
    SourceFile file = script("%default a `never`\n%declare b /* why */ `echo $a`\nSET k '$b'");
    assertThat(parser.substitute(file)).isEqualTo("\n\nSET k '<exec echo 1>'");
    assertThat(parser.parse(file)).hasSize(1);
    assertThat(host.commands()).containsExactly("exec echo 1");
  }

  @Test
  void aCommandWithAnUndefinedParameterDoesNotRun() {
    assertThrows(ScriptException.class, () -> host.parser().parse(script("%declare b `ls $typo`")));
    assertThat(host.commands()).isEmpty();
  }

  @Test
  void undefinedParameters() {
    assertThat(
            Trees.errorOf(host.parser("day=1"), "a = LOAD '$dya';\nSTORE a INTO '$day_out/$dya';"))
        .isEqualTo(
            """
        s.pig:1:11: error UNDEFINED_PARAMETER: parameter 'dya' has no value
          1 | a = LOAD '$dya';
            |           ^^^^
          did you mean 'day'?
          pass -p dya=VALUE, or put %default dya VALUE above this line
        s.pig:2:15: error UNDEFINED_PARAMETER: parameter 'day_out' has no value
          2 | STORE a INTO '$day_out/$dya';
            |               ^^^^^^^^
          to follow 'day' with text, write ${day}_out
        """);
  }

  @Test
  void spansPointAtWhatWasWritten() {
    ScriptParser parser = host.parser("relation=r", "test=a > 1 AND b", "none=");
    List<Statement> statements =
        parser.parse(script("x = FILTER $relation BY $test OR c;\nrmf $none/$none\n"));
    Relation.Filter filter = (Relation.Filter) ((Statement.Assign) statements.get(0)).value();
    assertThat(filter.input().span().text()).isEqualTo("$relation");
    assertThat(((Expression.Or) filter.condition()).terms())
        .extracting(term -> term.span().text())
        .containsExactly("$test", "c");
    assertThat(((Statement.Command) statements.get(1)).arguments().get(0).span().text())
        .isEqualTo("$none/$none");
  }

  @Test
  void aParameterWithoutAValue() {
    assertThatThrownBy(() -> host.parser("day"))
        .hasMessage(
            """
        -param:1:1: error BAD_PARAMETER: a parameter is written name=value
          1 | day
            | ^^^
          a name is a letter, then letters, digits and underscores""");
  }
}
