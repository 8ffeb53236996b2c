package dev.pannage.explain;

import dev.pannage.aggregate.TopMerger;
import dev.pannage.call.UserCall;
import dev.pannage.io.Target;
import dev.pannage.physical.Edge;
import dev.pannage.physical.Exit;
import dev.pannage.physical.Head;
import dev.pannage.physical.Pipeline;
import dev.pannage.plan.Assignment;
import dev.pannage.plan.Cogroup;
import dev.pannage.plan.Column;
import dev.pannage.plan.Expr;
import dev.pannage.plan.Join;
import dev.pannage.plan.Plan;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Says how rows leave a pipeline. */
final class Sends {
  private final ScriptTerms terms;
  private final StageNames names;
  private final Places places;

  Sends(ScriptTerms terms, StageNames names, Places places) {
    this.terms = terms;
    this.names = names;
    this.places = places;
  }

  void describe(Exit exit, Box box) {
    if (exit instanceof Exit.Print print) {
      Target target = print.store().target();
      box.detail((target == null ? "print " : "write ") + terms.tuple(print.store().row()));
      if (target != null) {
        box.say("store into '" + places.show(target.location()) + "'");
      }
    } else if (exit instanceof Exit.ToCommand command) {
      box.say("feed " + terms.tuple(command.pipe().sent()) + " to " + command.pipe().command());
    } else if (exit instanceof Exit.ToSort sort) {
      sort(sort, box);
    } else if (exit instanceof Exit.ToJoin join) {
      join(join, box);
    } else if (exit instanceof Exit.ToGroup group) {
      group(group, box);
    } else if (exit instanceof Exit.Numbered numbered) {
      box.detail("number each task's rows");
      carry(refs(numbered.columns()), box);
      send(numbered.to(), "", box);
      box.say("broadcast each task's count").sent.add(numbered.totals());
    } else if (exit instanceof Exit.Plain plain && plain.to() instanceof Edge edge) {
      carry(refs(plain.columns()), box);
      send(edge, "", box);
    }
  }

  private void sort(Exit.ToSort sort, Box box) {
    if (sort.limit() != Plan.Order.UNLIMITED) {
      box.say("keep the first " + sort.limit() + " of each task");
    }
    carry(refs(sort.columns()), box);
    send(sort.to(), ", to be sorted" + terms.sortKeys(sort.keys()), box);
    Edge samples = sort.samples();
    if (samples != null) {
      box.say("broadcast a sample of the keys").sent.add(samples);
    }
  }

  private void join(Exit.ToJoin join, Box box) {
    Join.Side side = join.side();
    boolean isHashed = join.to() instanceof Edge edge && edge.route() == Edge.Route.HASH;
    if (!isHashed) {
      box.detail(
          side.keys().isEmpty() ? "pair with every row" : "match on " + terms.list(side.keys()));
    }
    if (side.preserved()) {
      box.detail("keep the rows without a match");
    }
    if (join.combines()) {
      box.say(
          "combine in each task: "
              + String.join(", ", side.outputs().stream().map(terms::assignment).toList()));
    } else if (!(join.to() instanceof Pipeline fused && fused.head instanceof Head.Joined)) {
      carry(Assignment.values(side.outputs()), box);
    }
    if (join.to() instanceof Edge edge) {
      send(edge, isHashed ? byHash(side.keys(), edge) : "", box);
    }
    report(join.report(), box);
  }

  Box report(Exit.@Nullable Report report, Box box) {
    if (report instanceof Exit.HotKeys hot) {
      box.say("spread the rows of hot keys, and tell " + names.receivers(hot.to()) + " which")
          .sent
          .add(hot.to());
    } else if (report instanceof Exit.AllKeys keys) {
      box.say("tell " + names.receivers(keys.to()) + " which keys there are").sent.add(keys.to());
    }
    return box;
  }

  private void group(Exit.ToGroup group, Box box) {
    Cogroup.Input input = group.cogroup().groups().get(group.input());
    List<String> combined = new ArrayList<>();
    List<String> whole = new ArrayList<>();
    for (Assignment part : input.parts()) {
      (combines(part.value()) ? combined : whole).add(terms.assignment(part));
    }
    if (input.parts().isEmpty()) {
      box.say("combine in each task: drop repeated keys");
    } else if (!combined.isEmpty()) {
      box.say("combine in each task: " + String.join(", ", combined));
    }
    if (!whole.isEmpty()) {
      box.detail("carry every row: " + String.join(", ", whole));
    }
    send(group.to(), byHash(input.keys(), group.to()), box);
  }

  private String byHash(List<Expr> sent, Edge edge) {
    // On a stream, the first key only says when the window among the others closes.
    List<Expr> keys = edge.from().isStream ? sent.subList(1, sent.size()) : sent;
    return keys.isEmpty() ? ", as one group" : " by hash of " + terms.list(keys);
  }

  private static boolean combines(Expr part) {
    return !(part instanceof Expr.Collect bag)
        || bag.rows() instanceof Plan.Distinct
        || (bag.rows() instanceof Plan.Order order && order.limit() <= TopMerger.MAX_LIMIT)
        || bag.row().userCall(UserCall.Mode.INITIAL) != null;
  }

  private static List<Expr> refs(List<Column> columns) {
    return columns.stream().map(Column::ref).toList();
  }

  private void carry(List<Expr> values, Box box) {
    if (!values.isEmpty()) {
      box.detail("carry " + terms.list(values));
    }
  }

  private void send(Edge edge, String purpose, Box box) {
    String to = names.receivers(edge);
    String line =
        switch (edge.route()) {
          case BROADCAST -> "broadcast to " + to;

          case FORWARD -> "send to " + to + ", task to task";
          case REBALANCE ->
              "send to " + to + (edge.receivers() > 1 ? ", to each task in turn" : "");
          case HASH, RANGE -> "send to " + to;
        };
    box.say(line + purpose).sent.add(edge);
  }
}
