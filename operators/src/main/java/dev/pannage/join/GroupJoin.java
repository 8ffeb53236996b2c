package dev.pannage.join;

import dev.pannage.data.Bag;
import dev.pannage.data.BagBuilder;
import dev.pannage.data.RowReader;
import dev.pannage.data.SpillSpace;
import dev.pannage.sort.GroupConsumer;
import dev.pannage.sort.Groups;

/** Joins the records of each key, of which those of the build side come first. */
public final class GroupJoin implements GroupConsumer {
  /** The channel of the build side's records. */
  public static final int BUILD = 0;

  public static final int PROBE = 1;

  private final BagBuilder buildRows;
  private final RowReader nothing = new RowReader();
  private final boolean keepsBuild;
  private final boolean keepsProbe;
  private final PairConsumer consumer;

  public GroupJoin(
      SpillSpace spillSpace, boolean keepsBuild, boolean keepsProbe, PairConsumer consumer) {
    this.buildRows = new BagBuilder(spillSpace);
    this.keepsBuild = keepsBuild;
    this.keepsProbe = keepsProbe;
    this.consumer = consumer;
  }

  @Override
  public void group(Groups group) {
    RowReader row = group.row;
    buildRows.reset();
    boolean more = group.nextRecord();
    for (; more && group.channel == BUILD; more = group.nextRecord()) {
      buildRows.addRow(row.bytes, row.position, row.end);
    }
    Bag matches = buildRows.build();
    if (!more && keepsBuild) {
      pairWithAll(matches, nothing);
    }
    for (; more; more = group.nextRecord()) {
      if (matches.size() > 0) {
        pairWithAll(matches, row);
      } else if (keepsProbe) {
        consumer.pair(nothing, row);
      }
    }
  }

  private void pairWithAll(Bag matches, RowReader probe) {
    int start = probe.position;
    for (Bag.Cursor match = matches.cursor(); match.next(); ) {
      probe.position = start;
      consumer.pair(match, probe);
    }
  }

  @Override
  public void finish() {
    consumer.finish();
  }
}
