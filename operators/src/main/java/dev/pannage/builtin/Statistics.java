package dev.pannage.builtin;

import dev.pannage.data.Bag;
import dev.pannage.data.BagBuilder;
import dev.pannage.data.Text;
import dev.pannage.data.Tuple;
import dev.pannage.site.Site;
import dev.pannage.site.Warning;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** Compares bags of doubles pair by pair, taking their tuples in step. */
public final class Statistics {
  private Statistics() {}

  @Builtin(
      name = "COV",
      parameters = "bag",
      output = Output.NUMBERED,
      doc =
          "For each two bags, a tuple of their names and their population covariance. The names are DEFINE's arguments, or var0, var1 and so on. Null unless all values are doubles.")
  public static @Nullable Bag covariance(Bag first, Site site, @Nullable Object... more) {
    return pairwise(first, more, Sums::covariance, site);
  }

  @Builtin(
      name = "COR",
      parameters = "bag",
      output = Output.NUMBERED,
      doc = "Like COV, with Pearson's correlation.")
  public static @Nullable Bag correlation(Bag first, Site site, @Nullable Object... more) {
    return pairwise(first, more, Sums::correlation, site);
  }

  private static @Nullable Bag pairwise(
      Bag first, @Nullable Object[] more, ToDoubleFunction<Sums> measure, Site site) {
    BagBuilder pairs = site.bag();
    for (int i = 0; i < more.length; i++) {
      for (int j = i + 1; j <= more.length; j++) {
        Sums sums = new Sums();
        if (!((i == 0 ? first : more[i - 1]) instanceof Bag xs
            && more[j - 1] instanceof Bag ys
            && sums.addAll(xs, ys))) {
          site.warn(Warning.BAD_ARGUMENT, name(i, site) + " and " + name(j, site));
          return null;
        }
        pairs.addRow(Tuple.of(name(i, site), name(j, site), measure.applyAsDouble(sums)));
      }
    }
    return pairs.build();
  }

  private static Text name(int index, Site site) {
    return Text.of(Objects.requireNonNullElse(site.argument(index), "var" + index));
  }

  private static final class Sums {
    double count;
    double x;
    double y;
    double xx;
    double xy;
    double yy;

    /** False if a value is missing or is no double. */
    boolean addAll(Bag xs, Bag ys) {
      Bag.Cursor yRows = ys.cursor();
      for (Bag.Cursor xRows = xs.cursor(); xRows.next(); ) {
        if (!(yRows.next()
            && xRows.readValue() instanceof Double nextX
            && yRows.readValue() instanceof Double nextY)) {
          return false;
        }
        count++;
        x += nextX;
        y += nextY;
        xx += nextX * nextX;
        xy += nextX * nextY;
        yy += nextY * nextY;
      }
      return true;
    }

    double covariance() {
      return (count * xy - x * y) / (count * count);
    }

    double correlation() {
      return (count * xy - x * y) / Math.sqrt((count * xx - x * x) * (count * yy - y * y));
    }
  }
}
