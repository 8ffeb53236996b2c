package dev.pannage.codegen;

import dev.pannage.join.GroupJoin;
import dev.pannage.physical.Head;
import dev.pannage.physical.Pipeline;
import dev.pannage.plan.Cogroup;
import dev.pannage.plan.Expr;
import dev.pannage.plan.Plan;
import dev.pannage.stream.TableJoin;
import dev.pannage.window.Compactor;
import dev.pannage.window.OpenWindows;
import java.util.List;

/** The sinks that take the place of a grouping or a join in the stage of a stream. */
final class StreamHeads {
  private StreamHeads() {}

  /** The source of the windows that hold a Cogroup's records, and combine them. */
  static String grouped(ClassWriter out, Cogroup cogroup, String consumer) {
    List<Channel> channels = Channel.of(cogroup).stream().flatMap(List::stream).toList();
    String windows = windows(out, channels.size(), consumer);
    for (Channel channel : channels) {
      String compactor = out.variable(Compactor.class);
      Code before = out.constructor.gap();
      String combiner = channel.combined(out, compactor);
      if (!combiner.equals(compactor)) {
        String payload = out.name(Compactor.Payload.class) + "." + payload(channel).name();
        before.add("$ = $.compactor($, $);", compactor, windows, channel.number(), payload);
        out.constructor.add("$.use($);", compactor, combiner);
      }
    }
    return windows;
  }

  private static Compactor.Payload payload(Channel channel) {
    Expr.Collect bag = channel.collect();
    if (bag != null && bag.rows() instanceof Plan.Distinct) {
      return Compactor.Payload.DISTINCT;
    }
    return bag != null && bag.rows() instanceof Plan.Order
        ? Compactor.Payload.TOP
        : Compactor.Payload.PARTIALS;
  }

  /** The source of the windows that hold both sides of a join. */
  static String joined(ClassWriter out, Head.Joined head, String pairs) {
    String join =
        out.create(
            GroupJoin.class,
            "task.memory.spillSpace()",
            head.keepsBuild(),
            head.keepsProbe(),
            pairs);
    return windows(out, 2, join);
  }

  /** A field that holds the join of a stream with a table. */
  static String lookedUp(ClassWriter out, Pipeline pipeline, Head.Joined head, String pairs) {
    String site = out.laggingSite(pipeline.origin.span(), List.of());
    return out.field(
        TableJoin.class,
        "$",
        out.create(TableJoin.class, "task.memory", site, head.keepsProbe(), pairs));
  }

  private static String windows(ClassWriter out, int channels, String consumer) {
    return out.field(
        OpenWindows.class,
        "$.open(task.workspace, task.memory, $, $)",
        out.name(OpenWindows.class),
        channels,
        consumer);
  }
}
