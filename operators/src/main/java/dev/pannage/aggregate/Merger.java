package dev.pannage.aggregate;

import dev.pannage.record.RecordTable;

/** How a {@link Combiner} makes one record of two with the same key. */
public interface Merger {
  /** Drops a record that equals an earlier one in key and payload. */
  Merger DISTINCT =
      new Merger() {
        @Override
        public boolean matchesPayload() {
          return true;
        }

        @Override
        public int merge(RecordTable table, int address, byte[] bytes, int record) {
          return address;
        }
      };

  default boolean matchesPayload() {
    return false;
  }

  /**
   * Merges a record into the stored one at the address. Returns the result's address, or {@link
   * Arena#FULL} if there is no room for it and nothing has changed.
   */
  int merge(RecordTable table, int address, byte[] bytes, int record);
}
