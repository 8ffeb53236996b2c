package dev.pannage.explain;

import dev.pannage.physical.Edge;
import dev.pannage.physical.Head;
import dev.pannage.physical.Pipeline;
import dev.pannage.physical.Port;
import dev.pannage.plan.Plan;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Says where the rows of a pipeline come from. */
final class Heads {
  private final ScriptTerms terms;
  private final StageNames names;
  private final Scans scans;
  private final Sends sends;
  private final @Nullable StreamTerms stream;

  Heads(
      ScriptTerms terms, StageNames names, Scans scans, Sends sends, @Nullable StreamTerms stream) {
    this.stream = stream;
    this.sends = sends;
    this.terms = terms;
    this.names = names;
    this.scans = scans;
  }

  void describe(Pipeline pipeline, Box box) {
    pipeline.head.accept(new Describer(pipeline, box));
  }

  void describeScalar(Plan scalar, Port port, Box box) {
    box.say(
        "take the only row of "
            + scalar.origin().alias()
            + " from "
            + names.senders(List.of(port)));
  }

  private final class Describer implements Head.Visitor<Box> {
    private final Pipeline pipeline;
    private final Box box;
    private final String rows;
    private final String side;

    Describer(Pipeline pipeline, Box box) {
      this.pipeline = pipeline;
      this.box = box;
      rows =
          pipeline.main.isEmpty() ? "these rows" : "the rows from " + names.senders(pipeline.main);
      side = names.senders(List.of(pipeline.side));
    }

    @Override
    public Box scan(Head.Scan scan) {
      scans.describe(scan.load(), stream != null && stream.isEndless(scan.load()), box);
      return box;
    }

    @Override
    public Box piped(Head.Piped piped) {
      return box.detail("take the lines that it prints");
    }

    @Override
    public Box answered(Head.Answered answered) {
      return box.say("call " + terms.print(answered.call()) + " in Python, in batches");
    }

    @Override
    public Box rows(Head.Rows gathered) {
      return box.say("take " + rows);
    }

    @Override
    public Box sorted(Head.Sorted sorted) {
      return box.say(
          "sort "
              + rows
              + (sorted.limit() == Plan.Order.UNLIMITED
                  ? ""
                  : ", and keep the first " + sorted.limit()));
    }

    @Override
    public Box ranked(Head.Ranked ranked) {
      box.say("sort and rank " + rows);
      if (ranked.totals() != null) {
        box.say("broadcast each task's count").sent.add(ranked.totals());
      }
      return box;
    }

    @Override
    public Box renumbered(Head.Renumbered renumbered) {
      return box.say("add the counts of earlier tasks to the ranks of " + rows);
    }

    @Override
    public Box grouped(Head.Grouped grouped) {
      if (stream != null && stream.describe(pipeline, rows, box)) {
        return box;
      }
      boolean isDistinct = pipeline.origin.verb().equals("DISTINCT");
      return box.say(
          (isDistinct ? "drop repeats among " : "group ")
              + rows
              + (grouped.inKeyOrder() && !grouped.cogroup().keys().isEmpty()
                  ? ", in key order"
                  : ""));
    }

    @Override
    public Box joined(Head.Joined joined) {
      if (stream != null && stream.describe(pipeline, rows, box)) {
        return box;
      }
      if (joined.keepsBuild() || joined.inKeyOrder()) {
        box.say(
            "join by grouping "
                + rows
                + " with those from "
                + side
                + (joined.inKeyOrder() ? ", in key order" : ""));
      } else {
        String strategy =
            pipeline.side.hasRoute(Edge.Route.BROADCAST) ? "broadcast" : "partitioned";
        box.say(strategy + " hash join: look " + rows + " up in a table from " + side);
      }
      return box;
    }

    @Override
    public Box ranged(Head.Ranged ranged) {
      box.say("choose ranges of keys from the samples of " + side);
      box.say("send " + rows + " to " + names.receivers(ranged.to()) + " by range")
          .sent
          .add(ranged.to());
      return box;
    }

    @Override
    public Box copied(Head.Copied copied) {
      box.say("send " + rows + " to " + names.receivers(copied.to()) + " by hash")
          .sent
          .add(copied.to());
      return box.say("copy those of the hot keys that " + side + " found");
    }

    @Override
    public Box sieved(Head.Sieved sieved) {
      box.say("drop the rows whose keys " + side + " lacks");
      box.say("send the others to " + names.receivers(sieved.to()) + " by hash")
          .sent
          .add(sieved.to());
      return sends.report(sieved.hotKeys(), box);
    }
  }
}
