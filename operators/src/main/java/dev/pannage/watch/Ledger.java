package dev.pannage.watch;

import java.util.List;

/**
 * What a checkpoint holds of a watched folder, beside the tasks' own pieces.
 *
 * @param round the number of the last listing
 * @param waiting the pieces that no task has got yet
 */
record Ledger(long round, List<KnownFile> files, List<Piece> waiting) {
  static final Ledger EMPTY = new Ledger(0, List.of(), List.of());
}
