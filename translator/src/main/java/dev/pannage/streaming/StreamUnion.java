package dev.pannage.streaming;

import dev.pannage.aggregate.Merger;
import dev.pannage.plan.Column;
import dev.pannage.plan.Expr;
import dev.pannage.plan.Union;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A UNION of streams, with further outputs for what later gates need of its branches. */
final class StreamUnion {
  private final Union union;
  private final List<Flow> inputs;
  private final List<Column> outputs;
  private final List<List<Expr>> values = new ArrayList<>();

  StreamUnion(Union union, List<Flow> inputs) {
    this.union = union;
    this.inputs = inputs;
    outputs = new ArrayList<>(union.outputs());
    union.branches().forEach(branch -> values.add(new ArrayList<>(branch.values())));
  }

  Flow flow(Facts facts) {
    boolean isRaw = inputs.stream().allMatch(Flow::isRaw);
    Facts.Merger merger = facts.new Merger(this::unite);
    for (int output = 0; output < union.outputs().size(); output++) {
      List<@Nullable Fact> choices = new ArrayList<>();
      for (int i = 0; i < inputs.size(); i++) {
        choices.addAll(facts.in(inputs.get(i).isRaw()).choices(List.of(values.get(i).get(output))));
      }
      facts.in(isRaw).define(outputs.get(output), merger.merge(choices));
    }
    List<@Nullable Column> places = new ArrayList<>();
    inputs.forEach(input -> places.add(input.place()));
    Column place = unite(places);
    List<Union.Branch> branches =
        IntStream.range(0, inputs.size())
            .mapToObj(i -> new Union.Branch(inputs.get(i).plan(), values.get(i)))
            .toList();
    return new Flow(
        new Union(union.origin(), branches, outputs),
        place,
        isRaw,
        inputs.stream().anyMatch(Flow::isDerived),
        all(Flow::feeds),
        all(Flow::senders));
  }

  private <T> Set<T> all(Function<Flow, Set<T>> part) {
    return inputs.stream().flatMap(input -> part.apply(input).stream()).collect(Collectors.toSet());
  }

  /** A new output with a column of each branch that has one; null if none has. */
  private @Nullable Column unite(List<@Nullable Column> columns) {
    Column first = columns.stream().filter(Objects::nonNull).findFirst().orElse(null);
    if (first == null) {
      return null;
    }
    for (int i = 0; i < columns.size(); i++) {
      Column own = columns.get(i);
      values.get(i).add(own == null ? new Expr.Constant(null, first.type()) : own.ref());
    }
    outputs.add(new Column(first.toString(), first.type()));
    return outputs.get(outputs.size() - 1);
  }
}
