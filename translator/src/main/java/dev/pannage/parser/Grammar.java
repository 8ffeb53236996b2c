package dev.pannage.parser;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.antlr.v4.runtime.BailErrorStrategy;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.ListTokenSource;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.atn.PredictionMode;
import org.antlr.v4.runtime.misc.ParseCancellationException;

/** Runs the generated parser, and stops at the first token that does not fit. */
final class Grammar extends PigLatinParser {
  /** Keeps the parser, and every pass after it, within a thread's stack. */
  static final int MAX_NESTING = 128;

  /** The tokens do not match; {@code index} is that of the first one that cannot be right. */
  static final class Mismatch extends Exception {
    private static final long serialVersionUID = 1L;

    final int index;
    final boolean tooDeep;

    private Mismatch(int index, boolean tooDeep) {
      super(null, null, false, false);
      this.index = index;
      this.tooDeep = tooDeep;
    }
  }

  private int nesting;

  private Grammar(List<Token> tokens, PredictionMode mode) {
    super(new CommonTokenStream(new ListTokenSource(tokens)));
    removeErrorListeners();
    setErrorHandler(new BailErrorStrategy());
    getInterpreter().setPredictionMode(mode);
  }

  /** The last token must be EOF. */
  static <T> T parse(List<Token> tokens, Function<PigLatinParser, T> rule) throws Mismatch {
    try {
      return parse(tokens, rule, PredictionMode.SLL);
    } catch (Mismatch e) {
      // The quick mode ignores context, and so fails on a few good uses of a keyword as a name.
      return parse(tokens, rule, PredictionMode.LL);
    }
  }

  private static <T> T parse(
      List<Token> tokens, Function<PigLatinParser, T> rule, PredictionMode mode) throws Mismatch {
    Grammar grammar = new Grammar(tokens, mode);
    try {
      return rule.apply(grammar);
    } catch (ParseCancellationException e) {
      throw e.getCause() instanceof RecognitionException cause
          ? new Mismatch(cause.getOffendingToken().getTokenIndex(), false)
          : new Mismatch(grammar.getCurrentToken().getTokenIndex(), true);
    }
  }

  /** Whether the rule could go on with a token of this type after the prefix. */
  static boolean allows(List<Token> prefix, int type, Function<PigLatinParser, ?> rule) {
    List<Token> tokens = new ArrayList<>(prefix);
    tokens.add(Tokenizer.token(type, "", 0));
    tokens.add(Tokenizer.token(Token.EOF, "", 0));
    try {
      parse(tokens, rule, PredictionMode.LL);
      return true;
    } catch (Mismatch e) {
      return e.index > prefix.size();
    }
  }

  @Override
  public void enterRule(ParserRuleContext context, int state, int rule) {
    if (nests(rule) && ++nesting > MAX_NESTING) {
      throw new ParseCancellationException();
    }
    super.enterRule(context, state, rule);
  }

  @Override
  public void exitRule() {
    if (nests(getContext().getRuleIndex())) {
      nesting--;
    }
    super.exitRule();
  }

  /** Every cycle of the grammar passes through one of these rules. */
  private static boolean nests(int rule) {
    return rule == RULE_expression || rule == RULE_type || rule == RULE_relation;
  }
}
