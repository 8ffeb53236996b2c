package dev.pannage.embedded;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.concurrent.CompletableFuture;
import org.apache.flink.runtime.rpc.FencedRpcEndpoint;
import org.apache.flink.runtime.rpc.FencedRpcGateway;
import org.apache.flink.runtime.rpc.exceptions.FencingTokenException;
import org.apache.flink.util.ExceptionUtils;
import org.jspecify.annotations.Nullable;

/**
 * Turns the calls of an endpoint's interfaces into work for its {@link Mailbox}.
 *
 * @param token that of the leader whom the caller means, or null for the endpoint's own
 */
record Gateway(Mailbox mailbox, @Nullable Object token) implements InvocationHandler {
  @Override
  public @Nullable Object invoke(Object proxy, Method method, Object @Nullable [] arguments)
      throws Exception {
    if (method.getDeclaringClass().isInstance(mailbox)) {
      return call(mailbox, method, arguments);
    }
    if (method.getDeclaringClass() == FencedRpcGateway.class) {
      return token != null ? token : ownToken();
    }
    if (method.getReturnType() == void.class) {
      mailbox.tell(() -> deliver(method, arguments));
      return null;
    }
    if (method.getReturnType() == CompletableFuture.class) {
      return mailbox.ask(() -> (CompletableFuture<?>) requireNonNull(deliver(method, arguments)));
    }
    return mailbox.ask(() -> CompletableFuture.completedFuture(deliver(method, arguments))).join();
  }

  private @Nullable Object deliver(Method method, Object @Nullable [] arguments) throws Exception {
    if (token != null && !token.equals(ownToken())) {
      throw new FencingTokenException(method.getName() + " was meant for another leader");
    }
    return call(mailbox.endpoint(), method, arguments);
  }

  private Object ownToken() {
    return ((FencedRpcEndpoint<?>) mailbox.endpoint()).getFencingToken();
  }

  private static @Nullable Object call(Object target, Method method, Object @Nullable [] arguments)
      throws Exception {
    try {
      return method.invoke(target, arguments);
    } catch (InvocationTargetException e) {
      ExceptionUtils.rethrowException(e.getTargetException());
      throw e;
    }
  }
}
