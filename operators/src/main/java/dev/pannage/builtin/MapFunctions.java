package dev.pannage.builtin;

import dev.pannage.cast.TextWriter;
import dev.pannage.data.Bag;
import dev.pannage.data.BagBuilder;
import dev.pannage.data.DataException;
import dev.pannage.data.PigMap;
import dev.pannage.data.RowReader;
import dev.pannage.data.RowWriter;
import dev.pannage.data.Text;
import dev.pannage.data.Tuple;
import dev.pannage.site.Site;
import dev.pannage.site.Warning;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes maps and takes them apart. Entries come in the order in which Pig has them. */
public final class MapFunctions {
  private MapFunctions() {}

  @Builtin(
      name = "TOMAP",
      parameters = "key, value",
      takes = Builtin.Takes.ONE_TUPLE,
      output = Output.MAP_OF_ARGUMENTS,
      fails = true,
      doc =
          "A map of alternating keys and values, or of one bag of such pairs. Of equal keys, the last counts.")
  public static @Nullable PigMap toMap(Tuple arguments, Site site) {
    Map<String, @Nullable Object> entries = new LinkedHashMap<>();
    int count = arguments.size();
    if (count < 2) {
      if (!(arguments.get(0) instanceof Bag pairs)) {
        return null;
      }
      for (Bag.Cursor rows = pairs.cursor(); rows.next(); ) {
        if (rows.rest().size() != 2) {
          throw new DataException(
              "each tuple of its bag must be a key and a value, unlike "
                  + TextWriter.toText(rows.rest()));
        }
        putPairs(rows, entries, site);
      }
    } else if (count % 2 == 0) {
      putPairs(arguments.reader(), entries, site);
    } else {
      throw new DataException("its last key has no value");
    }
    return PigMap.of(entries);
  }

  private static void putPairs(RowReader pairs, Map<String, @Nullable Object> entries, Site site) {
    while (pairs.hasMore()) {
      Object key = pairs.readValue();
      Object value = pairs.readValue();
      if (key == null) {
        site.warn(Warning.BAD_ARGUMENT, "a null key");
      } else {
        entries.put(JavaValues.of(key).toString(), value);
      }
    }
  }

  @Builtin(name = "KEYSET", parameters = "map", output = Output.MAP_KEYS, doc = "The keys.")
  public static Bag keys(PigMap map, Site site) {
    return everyOther(map, 0, site.bag());
  }

  @Builtin(name = "VALUELIST", parameters = "map", output = Output.MAP_VALUES, doc = "The values.")
  public static Bag values(PigMap map, Site site) {
    return everyOther(map, 1, site.bag());
  }

  private static Bag everyOther(PigMap map, int first, BagBuilder bag) {
    RowReader entries = map.inPigOrder().reader();
    for (entries.skip(first); entries.hasMore(); entries.skip()) {
      bag.addValue(entries.readValue());
    }
    return bag.build();
  }

  @Builtin(
      name = "VALUESET",
      parameters = "map",
      output = Output.MAP_VALUES,
      doc = "The distinct values.")
  public static Bag distinctValues(PigMap map, Site site) {
    return SetFunctions.distinct(values(map, site.inner()), site);
  }

  @Builtin(
      name = "INVERSEMAP",
      parameters = "map",
      doc = "A map from the text of each value to a bag of the keys that have it.")
  public static PigMap inverse(PigMap map, Site site) {
    Map<String, List<Text>> keysByValue = new LinkedHashMap<>();
    map.toHashMap()
        .forEach(
            (key, value) -> {
              if (value != null) {
                keysByValue
                    .computeIfAbsent(JavaValues.of(value).toString(), unused -> new ArrayList<>())
                    .add(Text.of(key));
              }
            });
    RowWriter entries = site.scratch();
    keysByValue.forEach(
        (value, keys) -> {
          BagBuilder bag = site.bag();
          keys.forEach(bag::addValue);
          entries.writeText(Text.of(value));
          entries.writeValue(bag.build());
        });
    return new PigMap(entries.bytes, 0, entries.size);
  }
}
