package dev.pannage.io;

import java.io.Serializable;

/**
 * What a LOAD of lines reads.
 *
 * @param location absolute paths or URLs of files, folders or globs, with commas between them
 * @param delimiter the byte between fields, or {@link #WHOLE_LINE}
 * @param declaredFields how many fields the schema expects of each line; 0 if there is none
 */
public record TextInput(String location, int delimiter, Prefix prefix, int declaredFields)
    implements Serializable {
  public static final int WHOLE_LINE = -1;

  /** What stands before a line's own fields, as a bytearray. */
  public enum Prefix {
    NONE,
    FILE_NAME,
    PATH
  }
}
