package dev.pannage.window;

import java.util.Arrays;

/** The records of the windows that close from {@code first} to {@code last}, by channel. */
final class Pane {
  final long first;
  long last;
  final RecordLog[] logs;

  /** How large each log was when it was last combined. */
  final long[] combinedSizes;

  Pane(long closing, int channels, Pages pages) {
    first = closing;
    last = closing;
    logs = new RecordLog[channels];
    Arrays.setAll(logs, channel -> new RecordLog(pages));
    combinedSizes = new long[channels];
  }

  boolean holds(long closing) {
    return first <= closing && closing <= last;
  }

  long size() {
    long size = 0;
    for (RecordLog log : logs) {
      size += log.size();
    }
    return size;
  }

  /** Takes over the windows of the next pane. */
  void absorb(Pane next) {
    last = next.last;
    for (int channel = 0; channel < logs.length; channel++) {
      logs[channel].absorb(next.logs[channel]);
      combinedSizes[channel] += next.combinedSizes[channel];
    }
  }
}
