package dev.pannage.builtin;

import dev.pannage.cast.TextWriter;
import dev.pannage.data.Bag;
import dev.pannage.data.BagBuilder;
import dev.pannage.data.PigMap;
import dev.pannage.data.RowReader;
import dev.pannage.data.Text;
import dev.pannage.data.Tuple;
import dev.pannage.site.Site;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What statements and operators need of keys, tuples, bags and maps. */
public final class Intrinsics {
  private Intrinsics() {}

  public static @Nullable Object lookUp(PigMap map, Text key) {
    return map.get(key);
  }

  public static Tuple membersFrom(Tuple tuple, int index) {
    return tuple.from(index);
  }

  /** In Pig's shuffle, a lone double NaN matches nothing. */
  public static @Nullable Double joinKey(double key) {
    return Double.isNaN(key) ? null : key;
  }

  /** A tuple of key and value for each entry, in Pig's order. */
  public static Bag entries(PigMap map, Site site) {
    BagBuilder entries = site.bag();
    for (RowReader entry = map.inPigOrder().reader(); entry.hasMore(); ) {
      int start = entry.position;
      entry.skip(2);
      entries.addRow(entry.bytes, start, entry.position);
    }
    return entries.build();
  }

  /** A bag's tuples, a map's entries, or else one row. */
  public static Bag flattened(Object value, Site site) {
    if (value instanceof Bag bag) {
      return bag;
    }
    if (value instanceof PigMap map) {
      return entries(map, site);
    }
    BagBuilder rows = site.bag();
    if (value instanceof Tuple tuple) {
      rows.addRow(tuple);
    } else {
      rows.addValue(value);
    }
    return rows.build();
  }

  /** Fails the job for an ASSERT. The site's arguments are the names of the values. */
  @SuppressWarnings("DoNotCallSuggester") // Generated code needs a boolean here.
  public static boolean violation(Tuple values, @Nullable Text message, Site site) {
    List<String> details = new ArrayList<>();
    for (RowReader row = values.reader(); row.hasMore(); ) {
      details.add(site.argument(details.size()) + " is " + TextWriter.excerpt(row.readValue()));
    }
    throw site.failure(
        "ASSERTION_VIOLATED",
        "Assertion violated" + (message == null ? "" : ": " + message),
        details);
  }

  @Builtin(
      name = "CubeDimensions",
      parameters = "dimension",
      takes = Builtin.Takes.ONE_TUPLE,
      output = Output.DIMENSIONS,
      doc =
          "A tuple for each subset of the dimensions, with null, or DEFINE's argument, for the others. A null dimension becomes 'unknown'.")
  public static Bag cube(Tuple dimensions, Site site) {
    BagBuilder rows = site.bag();
    int count = dimensions.size();
    for (long hidden = 0; hidden < 1L << count; hidden++) {
      addCombination(dimensions, count, hidden, rows, site);
    }
    return rows.build();
  }

  @Builtin(
      name = "RollupDimensions",
      parameters = "dimension",
      takes = Builtin.Takes.ONE_TUPLE,
      output = Output.DIMENSIONS,
      doc = "Like CubeDimensions, with a tuple for each prefix of the dimensions.")
  public static Bag rollUp(Tuple dimensions, Site site) {
    BagBuilder rows = site.bag();
    int count = dimensions.size();
    for (int hidden = 0; hidden <= count; hidden++) {
      addCombination(dimensions, count, (1L << hidden) - 1, rows, site);
    }
    return rows.build();
  }

  /** The lowest bit of {@code hidden} stands for the last dimension. */
  private static void addCombination(
      Tuple dimensions, int count, long hidden, BagBuilder rows, Site site) {
    rows.beginRow();
    RowReader values = dimensions.reader();
    for (int bit = count - 1; bit >= 0; bit--) {
      int start = values.position;
      if ((hidden >> bit & 1) != 0) {
        values.skip();
        rows.writeText(Text.ofNullable(site.argument(0)));
      } else if (values.skipNull()) {
        rows.writeText(Text.of("unknown"));
      } else {
        values.skip();
        rows.put(values.bytes, start, values.position);
      }
    }
    rows.endRow();
  }
}
