package dev.pannage.call;

import dev.pannage.site.Site;
import dev.pannage.site.Tenant;
import dev.pannage.site.Workspace;

/** Runs all the users' code of one task that has the same class path. */
public interface Runner extends Tenant {
  void start(Workspace workspace);

  Callee open(UserCall call, Site site);
}
