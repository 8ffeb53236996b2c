package dev.pannage.bin;

/**
 * BinStorage's layout. Each row is a mark and a tuple; each value is a code and, big-endian:
 *
 * <pre>
 * BOOLEAN                a byte
 * INT to DOUBLE          4 or 8 bytes
 * DATETIME               long millis, short offset in minutes
 * TEXT                   unsigned short n, then n bytes
 * BYTES to BIGDECIMAL    int n, then n bytes; a bigdecimal is its text
 * MAP, TUPLE             int n, then n pairs or values
 * BAG                    long n, then n tuples
 * </pre>
 */
final class BinCode {
  static final int NULL = 1;
  static final int BOOLEAN = 5;
  static final int INT = 10;
  static final int LONG = 15;
  static final int FLOAT = 20;
  static final int DOUBLE = 25;
  static final int DATETIME = 30;
  static final int BYTES = 50;
  static final int TEXT = 55;
  static final int LONG_TEXT = 60;
  static final int BIGINTEGER = 65;
  static final int BIGDECIMAL = 70;
  static final int MAP = 100;
  static final int TUPLE = 110;
  static final int BAG = 120;

  /** The bytes 1, 2 and 3, and the code of the row's tuple. */
  static final int ROW = 0x01020300 | TUPLE;

  static final int MILLIS_PER_MINUTE = 60_000;

  private BinCode() {}
}
