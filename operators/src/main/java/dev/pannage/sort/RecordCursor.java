package dev.pannage.sort;

/** Steps through records. Each is valid until the next step. */
public abstract class RecordCursor {
  public byte[] bytes = {};
  public int record;

  public abstract boolean next();
}
