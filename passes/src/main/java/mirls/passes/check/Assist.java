package mirls.passes.check;

import java.util.List;
import mirls.passes.scope.Scope;

/** Offers changes at the cursor that mend no diagnostic. */
@FunctionalInterface
public interface Assist<S extends Scope> {
  List<Fix> offer(S scope, int offset);
}
