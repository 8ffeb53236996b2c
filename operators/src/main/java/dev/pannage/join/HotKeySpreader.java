package dev.pannage.join;

import dev.pannage.exchange.KeyGroups;
import dev.pannage.exchange.Outlet;
import dev.pannage.exchange.Router;
import dev.pannage.record.RecordSink;
import dev.pannage.record.RecordWriter;
import dev.pannage.record.Records;
import java.util.SplittableRandom;
import org.apache.flink.util.MathUtils;

/**
 * Sends the larger side of a join to the owners of its keys, and watches a sample for keys that
 * would overload their owner. The further records of such a key go to all tasks in turn. At the end
 * it tells the {@link HotKeyCopier}s of the other side which tasks have had a record of which key.
 */
public final class HotKeySpreader implements RecordSink {
  private static final int MIN_BALLOTS = 1 << 10;
  private static final int BALLOTS_PER_TASK = 16;
  private static final int MIN_VOTES = 32;
  private static final int MAX_KEY_BYTES = 4 << 10;

  /** In sorted input every key looks hot for a while, and a copier holds all senders' keys. */
  private static final int MANY_KEYS = 256;

  private final KeyGroups owners;
  private final Router router;
  private final RecordWriter announcements;
  private final int tasks;
  private final HotKeys hot = new HotKeys();

  /** Each ballot is a majority vote among the hashes that fall to it. */
  private final long[] candidates;

  private final long[] votes;

  /** Uneven steps do not fall in with data that repeats, and a seed makes each run the same. */
  private final SplittableRandom steps = new SplittableRandom(0);

  private long samples;
  private int untilSample = 1;

  public HotKeySpreader(Outlet outlet, int tasks, RecordSink announcements) {
    this.owners = new KeyGroups(tasks);
    this.router = new Router(outlet, owners, tasks);
    this.announcements = new RecordWriter(announcements);
    this.tasks = tasks;
    // So that the other keys of a ballot stay too few to outvote a hot one.
    int ballots = Math.max(MIN_BALLOTS, MathUtils.roundUpToPowerOfTwo(BALLOTS_PER_TASK * tasks));
    candidates = new long[ballots];
    votes = new long[ballots];
  }

  @Override
  public void add(byte[] bytes, int start, int end) {
    for (int record = start; record < end; record = Records.end(bytes, record)) {
      long hash = Records.hash(bytes, record);
      if (--untilSample == 0) {
        sample(hash, bytes, record);
      }
      int task = owners.owner(hash);
      HotKeys.Key key = hot.all.isEmpty() ? null : hot.find(hash, bytes, record);
      if (key != null) {
        task = (task + key.turn++) % tasks;
        key.width = Math.max(key.width, key.turn);
        key.turn %= tasks;
      }
      router.addTo(task, bytes, record);
    }
  }

  private void sample(long hash, byte[] bytes, int record) {
    untilSample = 1 + steps.nextInt(128);
    samples++;
    int ballot = (int) hash & (votes.length - 1);
    if (votes[ballot] == 0) {
      candidates[ballot] = hash;
    }
    if (candidates[ballot] != hash) {
      votes[ballot]--;
    } else if (++votes[ballot] >= votesOfHotKey()
        && Records.keyEnd(bytes, record) - record <= MAX_KEY_BYTES) {
      hot.findOrAdd(hash, bytes, record);
    }
  }

  /** A quarter of what one task should get of all records so far, and more once many are hot. */
  private long votesOfHotKey() {
    int parts = hot.all.size() < MANY_KEYS ? 4 * tasks : Math.min(4 * tasks, MANY_KEYS);
    return Math.max(MIN_VOTES, samples / parts);
  }

  @Override
  public void finish() {
    router.finish();
    for (HotKeys.Key key : hot.all) {
      int record = announcements.beginRecord();
      announcements.put(key.record, Records.HEADER, key.record.length);
      announcements.endKey(record, 0);
      announcements.writeInt(key.width);
      announcements.endRecord(record);
    }
    announcements.finish();
  }
}
