package dev.pannage.site;

/** Something that the sites of one task keep until the task ends. */
public interface Tenant extends AutoCloseable {
  /** Called after the last row, unless the task has failed. */
  void finish();

  @Override
  void close();
}
