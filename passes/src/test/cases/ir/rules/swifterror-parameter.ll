define ptr @f(ptr swifterror %slot) {
  ret ptr %slot
  ; error ir.attribute: «ptr %slot» -- can only be loaded
}
