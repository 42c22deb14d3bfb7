// Registers, their classes, banks and masks, and subregister indices.
#pragma once
#include "Machine.h"
#include "llvm/CodeGen/RegisterBank.h"
#include "llvm/CodeGen/RegisterBankInfo.h"
#include <set>

inline void printRegisters(const TargetRegisterInfo &info) {
  for (unsigned reg = 1; reg < info.getNumRegs(); reg++) {
    BitVector units(info.getNumRegUnits());
    for (MCRegUnitIterator unit(reg, &info); unit.isValid(); ++unit)
      units.set(static_cast<unsigned>(*unit));
    // As distances, the lists are the same for all registers of a kind.
    Words parts;
    for (MCSubRegIndexIterator part(reg, &info); part.isValid(); ++part)
      parts.push_back(to_string(part.getSubRegIndex()) + ":" +
                      to_string((int)part.getSubReg().id() - (int)reg));
    row("reg", registerName(info, reg),
        {to_string(reg), ranges(units), shared("parts", parts),
         info.isConstantPhysReg(reg) ? "c" : ""});
  }
}

inline void printClasses(const TargetRegisterInfo &info, unsigned modes) {
  unsigned count = info.getNumRegClasses();
  for (const TargetRegisterClass *rc : classesOf(info)) {
    BitVector members(info.getNumRegs()), subclasses(count), indices(info.getNumSubRegIndices());
    for (unsigned reg : *rc)
      members.set(reg);
    subclasses.setBitsInMask(rc->getSubClassMask());
    Words sizes, narrowed, results;
    for (unsigned mode = 0; mode < modes; mode++) {
      auto &size = info.RCInfos[count * mode + rc->getID()];
      sizes.push_back(to_string(size.RegSize) + ":" + to_string(size.SpillSize / 8) + ":" +
                      to_string(size.SpillAlignment / 8));
    }
    if (all_equal(sizes))
      sizes.resize(1);
    for (unsigned index = 1; index < indices.size(); index++)
      if (const TargetRegisterClass *having = info.getSubClassWithSubReg(rc, index)) {
        const TargetRegisterClass *result = info.getSubRegisterClass(having, index);
        indices.set(index);
        narrowed.push_back(having == rc ? "-" : to_string(having->getID()));
        results.push_back(result ? to_string(result->getID()) : "-");
      }
    string name = className(info, rc->getID());
    row("class", name,
        {to_string(rc->getID()), commas(sizes), rc->isAllocatable() ? "a" : "",
         to_string(rc->TSFlags), shared("set", {ranges(members)}),
         shared("set", {ranges(subclasses)}), shared("set", {ranges(indices)}),
         shared("list", narrowed), shared("list", results)});
  }
}

inline void printSubRegisterIndices(const TargetRegisterInfo &info, unsigned modes) {
  // LLVM's own table holds arbitrary values for pairs that no register has.
  unsigned count = info.getNumSubRegIndices();
  std::vector<BitVector> inner(count, BitVector(count));
  for (unsigned reg = 1; reg < info.getNumRegs(); reg++)
    for (MCSubRegIndexIterator outer(reg, &info); outer.isValid(); ++outer)
      for (MCSubRegIndexIterator part(outer.getSubReg(), &info); part.isValid(); ++part)
        inner[outer.getSubRegIndex()].set(part.getSubRegIndex());
  // The extents moved out of MCRegisterInfo when they came to depend on the mode.
  bool extentsVary = ask(static_cast<const MCRegisterInfo &>(info),
                         WAY((void)it.SubRegIdxRanges, false), WAY(true));
  for (unsigned index = 1; index < count; index++) {
    Words extents, composed;
    for (unsigned mode = 0; mode < modes; mode++) {
      auto &extent = info.SubRegIdxRanges[(extentsVary ? mode * count : 0) + index];
      extents.push_back(to_string((int16_t)extent.Offset) + ":" + to_string((int16_t)extent.Size));
    }
    if (all_equal(extents))
      extents.resize(1);
    for (unsigned second : inner[index].set_bits())
      composed.push_back(to_string(second) + ":" +
                         to_string(info.composeSubRegIndices(index, second)));
    string name = info.getSubRegIndexName(index);
    row("subreg", name,
        {to_string(index), commas(extents),
         utohexstr(info.getSubRegIndexLaneMask(index).getAsInteger()), commas(composed)});
  }
}

inline void printBanksAndMasks(const TargetSubtargetInfo &subtarget) {
  const TargetRegisterInfo &info = *subtarget.getRegisterInfo();
  const RegisterBankInfo *banks = subtarget.getRegBankInfo();
  for (unsigned id = 0; banks && id < banks->getNumRegBanks(); id++) {
    BitVector covered(info.getNumRegClasses());
    for (const TargetRegisterClass *rc : classesOf(info))
      covered[rc->getID()] = banks->getRegBank(id).covers(*rc);
    unsigned bits = ask(*banks, WAY(it.getMaximumSize(id)), WAY(it.getRegBank(id).getSize()));
    row("bank", StringRef(banks->getRegBank(id).getName()).lower(),
        {to_string(bits), ranges(covered)});
  }
  for (auto [name, mask] : zip(info.getRegMaskNames(), info.getRegMasks())) {
    BitVector preserved(info.getNumRegs());
    preserved.setBitsInMask(mask);
    row("mask", StringRef(name).lower(), {ranges(preserved)});
  }
}

// The types that a class holds although they are not of its size, as lanes and bits of each.
inline void printOtherTypes(const TargetRegisterInfo &info) {
  for (const TargetRegisterClass *registerClass : classesOf(info)) {
    std::set<string> types;
    for (auto it = info.legalclasstypes_begin(*registerClass); *it != MVT::Other; ++it)
      if (MVT type = MVT::SimpleValueType(*it);
          (type.isInteger() || type.isFloatingPoint()) && !type.isScalableVector() &&
          uint64_t(type.getSizeInBits()) != uint64_t(info.getRegSizeInBits(*registerClass)))
        types.insert(to_string(type.isVector() && type.getVectorNumElements() > 1
                                   ? type.getVectorNumElements()
                                   : 0) +
                     ":" + to_string(type.getScalarSizeInBits()));
    if (!types.empty())
      row("holds", className(info, registerClass->getID()), Words(types.begin(), types.end()));
  }
}

inline void printUntyped(const TargetRegisterInfo &info) {
  BitVector untyped(info.getNumRegs());
  for (const TargetRegisterClass *registerClass : classesOf(info))
    if (info.isTypeLegalForClass(*registerClass, MVT::Untyped))
      for (unsigned reg : *registerClass)
        untyped.set(reg);
  row("target", "untyped", {ranges(untyped)});
}
