# Every key of version 1. Users have files like this one: never change it, and keep it opening.
version: 1
llvmVersion: 21
lit: true
target:
  cpu: skylake
severities:
  fold.*: off
  ir.undefined: warning
exclude:
  - Inputs/
  - "*.gen.ll"
overrides:
  - paths: [gpu, "**/*-gpu.mir"]
    llvmVersion: "23.0.0git"
    lit: false
    target: { triple: amdgcn-amd-amdhsa, cpu: gfx90a, attrs: +xnack }
    severities:
      ir.*: hint
