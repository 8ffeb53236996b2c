package dev.pannage.io;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a plan needs of an input's rows. Members keep their positions: an input may give null for
 * one that is not read, and may end a row after the last one that is.
 *
 * @param members the positions that are read, in rising order; null if rows are used whole
 * @param conditions a row that fails one of these may be left out; the plan still tests them all
 */
public record Selection(@Nullable List<Integer> members, List<Condition> conditions)
    implements Serializable {
  public static final Selection ALL = new Selection(null, List.of());

  public boolean reads(int member) {
    return members == null || members.contains(member);
  }
}
