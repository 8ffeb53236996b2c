package dev.pannage.site;

import dev.pannage.data.DataException;

/** A failure at run time whose message already shows the place in the script. */
public final class LocatedException extends DataException {
  private static final long serialVersionUID = 1L;

  public LocatedException(Location location, String code, String message) {
    super(location.render("error", code, message));
  }
}
