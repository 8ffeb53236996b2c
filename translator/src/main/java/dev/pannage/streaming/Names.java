package dev.pannage.streaming;

import dev.pannage.plan.Derivation;
import dev.pannage.plan.Origin;
import dev.pannage.plan.Store;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Names the LOADs and the stateful statements of a job, for savepoints and for folders of late
 * rows. One without an alias goes by that of the statement around it. So does one inside a macro,
 * whose alias holds a count of the calls above.
 */
final class Names {
  private static final Set<String> NAMED =
      Set.of("LOAD", "INPUT", "GROUP", "COGROUP", "JOIN", "DISTINCT");

  private final Map<Origin, String> names = new HashMap<>();
  private final Map<String, Integer> uses = new HashMap<>();

  /** Takes the roots as they were bound. */
  Names(List<Store> roots) {
    List<Derivation> relations = new ArrayList<>(Derivation.behind(roots));
    Map<Origin, String> aliases = new HashMap<>();
    for (int i = relations.size() - 1; i >= 0; i--) {
      Origin origin = relations.get(i).origin();
      String own = origin.alias();
      String alias =
          own != null && origin.span().asWritten(own).equals(own) ? own : aliases.get(origin);
      if (alias != null) {
        aliases.put(origin, alias);
        relations.get(i).inputs().forEach(input -> aliases.putIfAbsent(input.origin(), alias));
      }
    }
    relations.stream()
        .map(Derivation::origin)
        .filter(origin -> NAMED.contains(origin.verb()))
        .sorted(Comparator.comparingInt(origin -> origin.span().start()))
        .forEach(
            origin ->
                names.computeIfAbsent(
                    origin, first -> unique(aliases.getOrDefault(origin, origin.verb()))));
  }

  /** A statement that asks again, as a JOIN of three relations does, gets a further name. */
  String take(Origin statement) {
    String name = names.remove(statement);
    return name != null
        ? name
        : unique(Objects.requireNonNullElse(statement.alias(), statement.verb()));
  }

  private String unique(String alias) {
    String plain = alias.replaceAll("[^\\p{L}\\p{N}_]", "_");
    int use = uses.merge(plain, 1, Integer::sum);
    return use == 1 ? plain : plain + "-" + use;
  }
}
