package dev.pannage.optimizer;

import dev.pannage.plan.Column;
import dev.pannage.plan.DeepStack;
import dev.pannage.plan.Store;
import dev.pannage.site.Clock;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Rewrites a plan into a cheaper one with the same results. */
public final class Optimizer {
  /** A batch that still changes the plan after so many rounds leaves a valid plan all the same. */
  private static final int MAX_ROUNDS = 12;

  private record Batch(String name, int maxRounds, List<Pass> passes) {}

  private final RuleSwitches switches;
  private final Clock clock;
  private final Map<Column, Column> replaced;

  /**
   * Takes the names of the rules to leave out, in any case: ours, Pig's, or {@code All}. A name of
   * no rule turns nothing off.
   */
  public Optimizer(Set<String> rulesOff, Clock clock) {
    this(new RuleSwitches(rulesOff), clock, new HashMap<>());
  }

  private Optimizer(RuleSwitches switches, Clock clock, Map<Column, Column> replaced) {
    this.switches = switches;
    this.clock = clock;
    this.replaced = replaced;
  }

  /** One with fewer rules, which adds to this one's {@link #replaced} columns. */
  public Optimizer without(Set<String> rules) {
    return new Optimizer(switches.without(rules), clock, replaced);
  }

  /** The roots of the cheaper plan, in the same order. */
  public List<Store> optimize(List<Store> stores) {
    return switches.allOff() ? stores : DeepStack.call(() -> rewrite(stores));
  }

  /** The column that has taken the place of each copy so far, and may go by the copy's name. */
  public Map<Column, Column> replaced() {
    return replaced;
  }

  private List<Store> rewrite(List<Store> stores) {
    Graph bound = Copier.withUniqueColumns(new Graph(stores));
    Graph optimized = run(bound, false);
    if (Validator.fault(optimized) != null) {
      validate(bound, "binding");
      optimized = run(bound, true); // Checks each step, to name the rule that is to blame.
    }
    return optimized.roots();
  }

  private List<Batch> batches() {
    Pass simplify =
        rules(
            new PropagateCopies(replaced),
            new FoldConstants(clock),
            new SimplifyCasts(),
            new SimplifyLogic(),
            new SimplifyNullTests(),
            new ResolveMembers(),
            new LiftLets(),
            new EqualsToIn(),
            new MergeLimits());
    Pass dropDeadCode = pass(new DropDeadCode());
    Pass inline = pass(new InlineSingleUses());
    Pass fuse = rules(new FuseNestedPlans(), new DropUnobservedOrder());
    return List.of(
        once("scans", pass(new ShareScans())),
        repeated("simplification", simplify, dropDeadCode, inline, fuse),
        once("push-down", pass(new PushFilters()), rules(new FilterToJoinKey(), new PushLimits())),
        repeated(
            "accumulators",
            simplify,
            dropDeadCode,
            inline,
            pass(new SplitAlgebraic()),
            fuse,
            rules(new DistinctBeforeGroupAll()),
            pass(new Accumulate())),
        repeated(
            "pruning",
            pass(new FilterIntoBag()),
            rules(new FuseFlatten()),
            simplify,
            dropDeadCode,
            inline,
            pass(new ReadKeysFromGroup()),
            pass(new PruneBags()),
            pass(new ReadMembersEarly())),
        once(
            "evaluation",
            rules(new PruneMaps()),
            rules(new ShareRepeats()),
            simplify,
            dropDeadCode,
            pass(new EvaluateLate()),
            pass(new BatchPythonCalls())),
        once("inputs", pass(new PushIntoLoads())));
  }

  private Graph run(Graph start, boolean validating) {
    IdentityHashMap<Pass, Graph> leftAlone = new IdentityHashMap<>();
    Graph graph = start;
    for (Batch batch : batches()) {
      Graph before = null;
      for (int round = 0; round < batch.maxRounds && graph != before; round++) {
        before = graph;
        for (Pass pass : batch.passes) {
          Graph result = leftAlone.get(pass) == graph ? graph : pass.apply(graph);
          if (result == graph) {
            leftAlone.put(pass, graph);
          } else if (validating) {
            validate(result, pass.name() + " in the batch '" + batch.name + "'");
          }
          graph = result;
        }
      }
    }
    return graph;
  }

  private static void validate(Graph graph, String step) {
    String fault = Validator.fault(graph);
    if (fault != null) {
      throw new IllegalStateException("the plan is invalid after " + step + ": " + fault);
    }
  }

  private static Batch once(String name, Pass... passes) {
    return new Batch(name, 1, List.of(passes));
  }

  private static Batch repeated(String name, Pass... passes) {
    return new Batch(name, MAX_ROUNDS, List.of(passes));
  }

  private Pass pass(Pass pass) {
    return switches.isOn(pass) ? pass : rules();
  }

  private Pass rules(Rule... rules) {
    List<Rule> active = new ArrayList<>();
    for (Rule rule : rules) {
      if (switches.isOn(rule)) {
        active.add(rule);
      }
    }
    return new Rewriter(active);
  }
}
