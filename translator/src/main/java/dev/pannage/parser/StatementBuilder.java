package dev.pannage.parser;

import static dev.pannage.parser.ExpressionBuilder.each;

import dev.pannage.ast.Relation;
import dev.pannage.ast.Statement;
import dev.pannage.ast.Statement.Assert;
import dev.pannage.ast.Statement.Assign;
import dev.pannage.ast.Statement.Branch;
import dev.pannage.ast.Statement.DefineCommand;
import dev.pannage.ast.Statement.DefineFunction;
import dev.pannage.ast.Statement.Dump;
import dev.pannage.ast.Statement.Split;
import dev.pannage.ast.StreamCommand;
import dev.pannage.ast.StreamCommand.Channel;
import dev.pannage.ast.Word;
import dev.pannage.parser.PigLatinParser.AssertionContext;
import dev.pannage.parser.PigLatinParser.AssignmentContext;
import dev.pannage.parser.PigLatinParser.BranchContext;
import dev.pannage.parser.PigLatinParser.CommandClauseContext;
import dev.pannage.parser.PigLatinParser.CommandDefinitionContext;
import dev.pannage.parser.PigLatinParser.DumpContext;
import dev.pannage.parser.PigLatinParser.FunctionDefinitionContext;
import dev.pannage.parser.PigLatinParser.RenamingContext;
import dev.pannage.parser.PigLatinParser.SplitContext;
import dev.pannage.parser.PigLatinParser.StoreContext;
import dev.pannage.parser.PigLatinParser.StoreStatementContext;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Builds the grammar's statements, other than those about macros. */
final class StatementBuilder extends PigLatinParserBaseVisitor<Statement> {
  private final Source source;
  private final RelationBuilder relations;
  private final ExpressionBuilder expressions;

  StatementBuilder(Source source) {
    this.source = source;
    this.relations = new RelationBuilder(source, false);
    this.expressions = new ExpressionBuilder(source);
  }

  @Override
  public Statement visitAssignment(AssignmentContext node) {
    Word alias = node.name() == null ? null : source.definedAlias(node.name().getStart());
    return new Assign(source.span(node), alias, relations.relation(node.relation()));
  }

  @Override
  public Statement visitRenaming(RenamingContext node) {
    return new Assign(
        source.span(node), source.definedAlias(node.getStart()), source.usedAlias(node.getStop()));
  }

  @Override
  public Statement visitStoreStatement(StoreStatementContext node) {
    StoreContext store = node.store();
    return new Statement.Store(
        source.span(node),
        relations.input(store.input()),
        source.string(store.STRING()),
        relations.using(store.functionSpec()));
  }

  @Override
  public Statement visitSplit(SplitContext node) {
    Relation input = relations.input(node.input());
    List<Branch> branches = new ArrayList<>();
    Word otherwise = null;
    boolean all = false;
    for (BranchContext branch : node.branch()) {
      if (otherwise != null || (branch.IF() == null && branches.isEmpty())) {
        throw Source.syntaxError(
                source.span(branch), "OTHERWISE comes last, after at least one branch with IF")
            .toException();
      }
      Word alias = source.definedAlias(branch.getStart());
      if (branch.IF() != null) {
        branches.add(new Branch(alias, expressions.expression(branch.expression())));
      } else {
        otherwise = alias;
        all = branch.ALL() != null;
      }
    }
    return new Split(source.span(node), input, List.copyOf(branches), otherwise, all);
  }

  @Override
  public Statement visitAssertion(AssertionContext node) {
    return new Assert(
        source.span(node),
        relations.input(node.input()),
        expressions.expression(node.expression()),
        node.STRING() == null ? null : source.string(node.STRING()).text());
  }

  @Override
  public Statement visitDump(DumpContext node) {
    return new Dump(source.span(node), relations.input(node.input()));
  }

  @Override
  public Statement visitFunctionDefinition(FunctionDefinitionContext node) {
    return new DefineFunction(
        source.span(node), source.word(node.name()), relations.functionSpec(node.functionSpec()));
  }

  @Override
  public Statement visitCommandDefinition(CommandDefinitionContext node) {
    CommandClauseContext errors = clause(node, PigLatinParser.STDERR);
    StreamCommand command =
        new StreamCommand(
            source.string(node.BACKTICKS()),
            paths(node, PigLatinParser.SHIP),
            paths(node, PigLatinParser.CACHE),
            channels(node, PigLatinParser.INPUT),
            channels(node, PigLatinParser.OUTPUT),
            errors == null || errors.STRING().isEmpty() ? null : source.string(errors.STRING(0)),
            errors == null || errors.NUMBER() == null
                ? null
                : new Word(source.span(errors), errors.NUMBER().getText()));
    return new DefineCommand(source.span(node), source.word(node.name()), command);
  }

  private List<Word> paths(CommandDefinitionContext node, int kind) {
    CommandClauseContext clause = clause(node, kind);
    return clause == null ? List.of() : each(clause.STRING(), source::string);
  }

  private List<Channel> channels(CommandDefinitionContext node, int kind) {
    CommandClauseContext clause = clause(node, kind);
    return clause == null
        ? List.of()
        : each(
            clause.channel(),
            item ->
                new Channel(
                    item.STRING() == null ? null : source.string(item.STRING()),
                    relations.using(item.functionSpec())));
  }

  private @Nullable CommandClauseContext clause(CommandDefinitionContext node, int kind) {
    List<CommandClauseContext> clauses =
        node.commandClause().stream().filter(clause -> clause.kind.getType() == kind).toList();
    if (clauses.size() > 1) {
      throw Source.syntaxError(
              source.span(clauses.get(1)), "this command already has such a clause")
          .hint("list all of its items in one clause")
          .toException();
    }
    return clauses.isEmpty() ? null : clauses.get(0);
  }
}
