// Intrinsics. A signature is its result and parameters, each a pattern in prefix notation.
#pragma once
#include "Rows.h"
#include "llvm/IR/Attributes.h"
#include "llvm/IR/ConstantRange.h"
#include "llvm/IR/DerivedTypes.h"
#include "llvm/IR/Intrinsics.h"
#include "llvm/IR/LLVMContext.h"

using Descriptor = Intrinsic::IITDescriptor;

inline string pattern(ArrayRef<Descriptor> &rest) {
  Descriptor d = rest.consume_front();
  auto of = [&](const string &word) { return word + "," + to_string(d.getArgumentNumber()); };
  switch (d.Kind) {
  case Descriptor::Void: return "void";
  case Descriptor::VarArg: return "...";
  case Descriptor::MMX: return "vector,1,int,64";
  case Descriptor::Token: return "token";
  case Descriptor::Metadata: return "metadata";
  case Descriptor::Half: return "half";
  case Descriptor::BFloat: return "bfloat";
  case Descriptor::Float: return "float";
  case Descriptor::Double: return "double";
  case Descriptor::Quad: return "fp128";
  case Descriptor::PPCQuad: return "ppc_fp128";
  case Descriptor::AMX: return "x86_amx";
  case Descriptor::AArch64Svcount: return "target,aarch64.svcount";
  case Descriptor::Integer: return "int," + to_string(d.Integer_Width);
  case Descriptor::Pointer: return "ptr," + to_string(d.Pointer_AddressSpace);
  case Descriptor::Vector:
    return (d.Vector_Width.isScalable() ? "scalable," : "vector,") +
           to_string(d.Vector_Width.getKnownMinValue()) + "," + pattern(rest);
  case Descriptor::Struct: {
    string text = "struct," + to_string(d.Struct_NumElements);
    for (unsigned i = 0; i < d.Struct_NumElements; i++)
      text += "," + pattern(rest);
    return text;
  }
  case Descriptor::Argument:
    switch (d.getArgumentKind()) {
    case Descriptor::AK_Any: return of("any");
    case Descriptor::AK_AnyInteger: return of("any_int");
    case Descriptor::AK_AnyFloat: return of("any_float");
    case Descriptor::AK_AnyVector: return of("any_vector");
    case Descriptor::AK_AnyPointer: return of("any_pointer");
    case Descriptor::AK_MatchType: return of("same");
    }
  case Descriptor::ExtendArgument: return of("extended");
  case Descriptor::TruncArgument: return of("truncated");
  case Descriptor::VecElementArgument: return of("element");
  case Descriptor::Subdivide2Argument: return of("halved");
  case Descriptor::Subdivide4Argument: return of("quartered");
  case Descriptor::VecOfBitcastsToInt: return of("as_int");
  case Descriptor::SameVecWidthArgument: return of("lanes") + "," + pattern(rest);
  case Descriptor::OneNthEltsVecArgument:
    return "fraction," + to_string(d.getRefArgNumber()) + "," + to_string(d.getVectorDivisor());
  case Descriptor::VecOfAnyPtrsToElt:
    return "pointers," + to_string(d.getOverloadArgNumber()) + "," + to_string(d.getRefArgNumber());
  }
  report_fatal_error("unknown kind of intrinsic type");
}

inline void printIntrinsics() {
  LLVMContext context;
  for (Intrinsic::ID id = 1; id < Intrinsic::num_intrinsics; id++) {
    SmallVector<Descriptor> descriptors;
    Intrinsic::getIntrinsicInfoTableEntries(id, descriptors);
    Words patterns, immediates;
    // Attributes are made for a function type, of which only the widths of integers matter.
    std::vector<Type *> types;
    for (ArrayRef<Descriptor> rest = descriptors; !rest.empty();) {
      types.push_back(Type::getIntNTy(
          context, rest[0].Kind == Descriptor::Integer ? rest[0].Integer_Width : 64));
      patterns.push_back(pattern(rest));
    }
    AttributeList attributes = Intrinsic::getAttributes(
        context, id, FunctionType::get(types[0], ArrayRef(types).drop_front(), false));
    for (unsigned i = 0; i + 1 < types.size(); i++)
      if (attributes.hasParamAttr(i, Attribute::ImmArg)) {
        immediates.push_back(to_string(i));
        if (std::optional<ConstantRange> range = attributes.getParamRange(i))
          immediates.back() += ":" + to_string(range->getLower().getSExtValue()) + ":" +
                               to_string(range->getUpper().getSExtValue());
      }
    row("intrinsic", Intrinsic::getBaseName(id).str(),
        {Intrinsic::isOverloaded(id) ? "o" : "", shared("signature", patterns), commas(immediates),
         shared("attributes", {attributes.getFnAttrs().getAsString()})});
  }
}
