// The dimensions that fit the address of an image instruction, by the target's own verifier.
#pragma once
#include "AmdgpuNames.h"
#include "Samples.h"

class ImageDimensions {
  static constexpr unsigned DIMENSIONS = 8;
  std::vector<MachineFunction *> samples;

public:
  explicit ImageDimensions(const MCSubtargetInfo &subtarget) {
    for (const char *gpu : {"gfx1010", "gfx1030", "gfx1100", "gfx1200"})
      if (subtarget.isCPUStringValid(gpu)) {
        samples.push_back(&machine("amdgcn", gpu));
        addBlock(*samples.back());
      }
  }

  // A bit for each dimension that some GPU takes with 32-bit coordinates, then with 16-bit ones.
  unsigned of(unsigned opcode, const Words &operands) {
    unsigned taken = 0;
    for (unsigned bit = 0; bit < 2 * DIMENSIONS; bit++)
      for (MachineFunction *function : samples) {
        MachineInstr &instruction = appendSample(*function, opcode, [&](unsigned index) {
          const string &name = operands[index];
          return MachineOperand::CreateImm(name == "dim"   ? bit % DIMENSIONS
                                           : name == "a16" ? bit / DIMENSIONS
                                                           : name == "dmask" || name == "d16");
        });
        instruction.addMemOperand(
            *function, function->getMachineMemOperand(MachinePointerInfo(),
                                                      MachineMemOperand::MOLoad, 4, Align(4)));
        taken |= isAccepted(instruction) << bit;
        instruction.eraseFromParent();
      }
    return taken;
  }
};
