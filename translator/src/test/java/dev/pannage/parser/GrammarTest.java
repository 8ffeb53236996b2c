package dev.pannage.parser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pannage.ast.Word;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GrammarTest {
  @ParameterizedTest
  @CsvSource(
      delimiterString = "-->",
      quoteCharacter = '~',
      textBlock =
          """
      a - b - c * 2 --> Binary(SUBTRACT Binary(SUBTRACT a b) Binary(MULTIPLY c 2:int))
      (long) -a.b#'k' --> Cast(FieldDecl(long) Negate(Lookup(Project(a [b]) k)))
      NOT a == b AND c OR d --> Or([And([Not(Binary(EQUAL a b)) c]) d])
      a gte b --> Binary(GREATER_OR_EQUAL a b)
      a IS NOT NULL --> Not(IsNull(a))
      a NOT IN (b, c) --> Not(In(a [b c]))
      (a ? b : c) --> Conditional(a b c)
      CASE WHEN (a) THEN b ELSE end END --> Case([Branch(a b)] end)
      CASE (a) WHEN b THEN c END --> Case(a [Branch(b c)])
      (a) --> a
      (1) --> Construct(tuple [1:int])
      (-1) --> Negate(1:int)
      (1BD) --> 1:bigdecimal
      (*) --> Construct(tuple [Range()])
      {(a, b)} --> Construct(bag [Construct(tuple [a b])])
      ['k'#'v'] --> Construct(map [k:chararray v:chararray])
      [k, v] --> Construct(map [k v])
      ([])m --> Cast(FieldDecl(map) m)
      (bag{tuple(int)})b --> Cast(FieldDecl(bag [FieldDecl(tuple [FieldDecl(int)])]) b)
      -2147483648 --> -2147483648:int
      f(1L, .5, 1e3F, 2bi, null) --> Call(f [1:long 0.5:double 1000.0:float 2:biginteger null:NULL])
      org.case.Not(a::b, GROUP) --> Call(org.case.Not [a::b group])
      f(case, not, input, long) --> Call(f [case not input long])
      top..left --> Range(top left)
      $1.($0, b) --> Project(Position(1) [Position(0) b])
      """)
  void expression(String text, String tree) {
    assertThat(Trees.print(Trees.parse("x = FOREACH r GENERATE " + text + ", y;")))
        .isEqualTo("Assign(x Foreach(r [Generated(" + tree + ") Generated(y)]))");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "-->",
      quoteCharacter = '~',
      textBlock =
          """
      input = LOAD 'p' USING F('a') AS (int, long:double, x); --> Assign(input Load(p FunctionSpec(F [a]) [FieldDecl(int) FieldDecl(long double) FieldDecl(x NULL)]))
      x = LOAD 'p' AS b:{t:(m:[int])}; --> Assign(x Load(p [FieldDecl(b bag [FieldDecl(t tuple [FieldDecl(m map [FieldDecl(int)])])])]))
      x = JOIN a BY (k, l) LEFT OUTER, b BY ((k, l)) USING 'h'; --> Assign(x Join([Keyed(a [k l]) Keyed(b [Construct(tuple [k l])])] LEFT h))
      x = COGROUP a ALL, b BY k INNER PARTITION BY p.P PARALLEL 3; --> Assign(x Parallel(Group([Keyed(a) Keyed(b [k] inner)] p.P) 3))
      x = ORDER a BY k.. DESC, (l DESC), m; --> Assign(x Order(a [Ordering(Range(k) descending) Ordering(l descending) Ordering(m)]))
      x = RANK a BY k DENSE; --> Assign(x Rank(a [Ordering(k)] dense))
      x = CUBE a BY CUBE(k), ROLLUP(l); --> Assign(x Cube(a [Dimensions([k]) Dimensions(rollup [l])]))
      x = UNION ONSCHEMA a, (DISTINCT @); --> Assign(x Union([a Distinct(@)] onSchema))
      => SAMPLE a n; --> Assign(Sample(a n))
      ls = order; --> Assign(ls order)
      x = FOREACH a { l = LIMIT b.c n; m = limit; GENERATE FLATTEN(l) AS f; } --> Assign(x Foreach(a [Nested(l Limit(Value(Project(b [c])) n)) Nested(m Value(limit))] [Generated(l flatten [FieldDecl(f NULL)])]))
      x = STREAM a THROUGH `cut -f1`; --> Assign(x Stream(a cut -f1 inline))
      x = NATIVE 'j.jar' STORE a INTO 'i' LOAD 'o' `args`; --> Assign(x Native(j.jar))
      SPLIT a INTO b IF k, c OTHERWISE ALL; --> Split(a [Branch(b k)] c all)
      ASSERT a BY k, 'why'; --> Assert(a k why)
      STORE a INTO 'o' USING F; --> Store(a o FunctionSpec(F))
      DEFINE c `p` OUTPUT(stdout USING F) SHIP('s'); --> DefineCommand(c StreamCommand(p [s] [Channel(FunctionSpec(F))]))
      \\d --> Dump(@)
      Describe a::b -- why --> Describe(a::b)
      explain -dot -script e.pig -param k=v a --> Explain(Inspection(a ScriptCall(e.pig [k=v])) DOT)
      REGISTER 'u.py' USING jython AS u; --> Register(u.py jython u)
      register lib/*.jar --> Register(lib/*.jar)
      SET job.name 'my job'; --> Setting(job.name my job)
      fs -rm -r out/* --> Command(FS [-rm -r out/*])
      exec --> Exec()
      """)
  void statement(String text, String tree) {
    assertThat(Trees.print(Trees.parse(text))).isEqualTo(tree);
  }

  @Test
  void stringEscapes() {
    assertThat(Trees.print(Trees.parse("DEFINE f F('\\t\\u0001\\'\\\\.', '\\\\$', 'a\nb');")))
        .isEqualTo("DefineFunction(f FunctionSpec(F [\t\u0001'\\. \\$ a\nb]))");
  }

  @Test
  void textPastedFromAPage() {
    String pasted =
        "\uFEFFgrunt> a\u00A0= LOAD ‘x\u00A0y’\r\n>> USING F('‘');\r\ngrunt> Dump\u00A0a;\r\n";
    assertThat(Trees.print(Trees.parse(pasted)))
        .isEqualTo("Assign(a Load(x\u00A0y FunctionSpec(F [‘])))\nDump(a)");
  }

  @Test
  void nothingIsReadAfterQuit() {
    assertThat(Trees.print(Trees.parse("pwd; quit\nsome notes")))
        .isEqualTo("Command(PWD)\nCommand(QUIT)");
  }

  @Test
  void schemaInAString() {
    Word schema = new Word(Trees.script("''").span(), "a:int, b");
    assertThat(Trees.node(ScriptParser.parseSchema(schema)))
        .isEqualTo("[FieldDecl(a int) FieldDecl(b NULL)]");
  }
}
