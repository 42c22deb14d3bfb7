package mirls.passes.verify.mir;

import mirls.passes.check.Findings;
import mirls.passes.scope.MirScope;

/** The checks of names. They are one, as YAML and body name the same things, reported once. */
record References(TargetNames target, Slots slots, IrReferences ir) {
  static void check(MirScope scope, Findings findings) {
    References references =
        new References(
            new TargetNames(scope, findings),
            new Slots(scope, findings),
            new IrReferences(scope, findings));
    YamlKeys.check(scope, references, findings);
    references.target.checkBody();
    references.slots.checkBody();
    references.ir.checkFunction();
  }
}
