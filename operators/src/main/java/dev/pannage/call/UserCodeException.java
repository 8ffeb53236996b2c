package dev.pannage.call;

import dev.pannage.data.DataException;
import java.util.List;

/** A failure in users' code, in words that can leave its class loader. */
public final class UserCodeException extends DataException {
  private static final long serialVersionUID = 1L;

  private final transient List<String> details;

  /** Each of the details, such as a stack frame, is a line. */
  public UserCodeException(String reason, List<String> details) {
    super(reason);
    this.details = details;
  }

  public List<String> details() {
    return details;
  }
}
