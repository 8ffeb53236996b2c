package dev.pannage.builtin;

import dev.pannage.data.Slice;
import dev.pannage.data.Words;

/** The two hashes of Hadoop's Bloom filters, so that filters can be exchanged with Pig. */
final class BloomHashes {
  private static final int BLOCK = 3 * Integer.BYTES;
  private static final int[] MIX_ROTATIONS = {4, 6, 8, 16, 19, 4};
  private static final int[] FINAL_ROTATIONS = {14, 11, 25, 16, 4, 14, 24};
  private static final int MURMUR_FACTOR = 0x5bd1e995;

  private BloomHashes() {}

  /** Bob Jenkins's lookup3, whose three words of state take turns. */
  static int jenkins(Slice key, int seed) {
    int initial = 0xdeadbeef + key.length() + seed;
    int[] state = {initial, initial, initial};
    for (int block = key.start; block < key.end; block += BLOCK) {
      for (int i = 0; i < BLOCK && block + i < key.end; i++) {
        state[i / Integer.BYTES] +=
            (key.bytes[block + i] & 0xFF) << (i % Integer.BYTES * Byte.SIZE);
      }
      if (block + BLOCK < key.end) {
        mix(state);
      } else {
        finish(state);
      }
    }
    return state[2];
  }

  private static void mix(int[] state) {
    for (int turn = 0; turn < MIX_ROTATIONS.length; turn++) {
      int previous = state[(turn + 2) % 3];
      state[turn % 3] =
          (state[turn % 3] - previous) ^ Integer.rotateLeft(previous, MIX_ROTATIONS[turn]);
      state[(turn + 2) % 3] += state[(turn + 1) % 3];
    }
  }

  private static void finish(int[] state) {
    for (int turn = 0; turn < FINAL_ROTATIONS.length; turn++) {
      int previous = state[(turn + 1) % 3];
      state[(turn + 2) % 3] =
          (state[(turn + 2) % 3] ^ previous) - Integer.rotateLeft(previous, FINAL_ROTATIONS[turn]);
    }
  }

  /** MurmurHash2, except that Hadoop reads the last bytes big-endian and with their signs. */
  static int murmur(Slice key, int seed) {
    int hash = seed ^ key.length();
    int at = key.start;
    for (; at + Integer.BYTES <= key.end; at += Integer.BYTES) {
      int word = Words.getInt(key.bytes, at) * MURMUR_FACTOR;
      hash = (hash * MURMUR_FACTOR) ^ ((word ^ (word >>> 24)) * MURMUR_FACTOR);
    }
    if (at < key.end) {
      for (; at < key.end; at++) {
        hash ^= key.bytes[at] << ((key.end - at - 1) * Byte.SIZE);
      }
      hash *= MURMUR_FACTOR;
    }
    hash = (hash ^ (hash >>> 13)) * MURMUR_FACTOR;
    return hash ^ (hash >>> 15);
  }
}
