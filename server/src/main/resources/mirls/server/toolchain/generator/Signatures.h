// The part about the types of intrinsics. A signature is the result and the parameters, each a
// pattern in prefix notation.
#pragma once
#include "Parts.h"
#include "llvm/IR/Attributes.h"
#include "llvm/IR/ConstantRange.h"
#include "llvm/IR/DerivedTypes.h"
#include "llvm/IR/Intrinsics.h"
#include "llvm/IR/LLVMContext.h"

using Descriptor = Intrinsic::IITDescriptor;

// Stands for a kind of type that is newer than this file.
inline const string UNKNOWN_TYPE = "?";

// False too where this LLVM has no such kind.
#define IS(KIND) ask(d, WAY(it.Kind == it.KIND), WAY(false))

inline unsigned widthOf(const Descriptor &d) {
  return ask(d, WAY(it.Integer_Width), WAY(it.IntegerWidth));
}

// Where LLVM limits lanes and elements apart, the family is the nearest that takes no less.
template <typename Overload> string familyOf(const Overload &d) {
  auto byKind = [](auto &it, auto kind) -> string {
    return kind == it.AK_MatchType    ? "same"
           : kind == it.AK_AnyInteger ? "any_int"
           : kind == it.AK_AnyFloat   ? "any_float"
           : kind == it.AK_AnyVector  ? "any_vector"
           : kind == it.AK_AnyPointer ? "any_pointer"
                                      : "any";
  };
  auto byConstraints = [](auto &it, auto constraints) -> string {
    auto [lanes, element] = constraints;
    return element == it.EC_Integer                            ? "any_int"
           : element == it.EC_Float                            ? "any_float"
           : lanes == it.VC_Vector                             ? "any_vector"
           : element == it.EC_Pointer && lanes == it.VC_Scalar ? "any_pointer"
                                                               : "any";
  };
  return ask(d, WAY(byKind(it, it.getArgumentKind())), WAY(byKind(it, it.getOverloadKind())),
             WAY(byConstraints(it, it.getOverloadConstraints())));
}

inline string pattern(ArrayRef<Descriptor> &rest) {
  const Descriptor &d = rest.front();
  rest = rest.drop_front();
  auto of = [&](const string &word) {
    return word + "," + to_string(ask(d, WAY(it.getArgumentNumber()), WAY(it.getOverloadIndex())));
  };
  auto slot = [&] {
    return to_string(ask(d, WAY(it.getOverloadArgNumber()), WAY(it.getOverloadIndex())));
  };
  if (IS(Void)) return "void";
  if (IS(VarArg)) return "...";
  if (IS(MMX)) return "vector,1,int,64";
  if (IS(Token)) return "token";
  if (IS(Metadata)) return "metadata";
  if (IS(Half)) return "half";
  if (IS(BFloat)) return "bfloat";
  if (IS(Float)) return "float";
  if (IS(Double)) return "double";
  if (IS(Quad)) return "fp128";
  if (IS(PPCQuad)) return "ppc_fp128";
  if (IS(AMX)) return "x86_amx";
  if (IS(AArch64Svcount)) return "target,aarch64.svcount";
  if (IS(WasmExternref)) return "target,wasm.externref";
  if (IS(WasmFuncref)) return "target,wasm.funcref";
  if (IS(Integer)) return "int," + to_string(widthOf(d));
  if (IS(Pointer)) {
    // While pointers had types, that of the pointee followed.
    if (ask(d, WAY((void)it.PtrToElt, true), WAY(false)) && pattern(rest) == UNKNOWN_TYPE)
      return UNKNOWN_TYPE;
    return "ptr," + to_string(ask(d, WAY(it.Pointer_AddressSpace), WAY(it.PointerAddressSpace)));
  }
  if (IS(PtrToArgument) || IS(PtrToElt)) return "ptr,0";
  if (IS(AnyPtrToElt)) return "any_pointer," + slot();
  if (IS(Vector)) {
    ElementCount lanes = ask(d, WAY(it.Vector_Width), WAY(it.VectorWidth));
    return (lanes.isScalable() ? "scalable," : "vector,") + to_string(lanes.getKnownMinValue()) +
           "," + pattern(rest);
  }
  if (IS(Struct)) {
    unsigned count = ask(d, WAY(it.Struct_NumElements), WAY(it.StructNumElements));
    string text = "struct," + to_string(count);
    for (unsigned i = 0; i < count; i++)
      text += "," + pattern(rest);
    return text;
  }
  if (IS(Argument) || IS(Overloaded)) return of(familyOf(d));
  if (IS(Match)) return of("same");
  if (IS(ExtendArgument) || IS(Extend)) return of("extended");
  if (IS(TruncArgument) || IS(Trunc)) return of("truncated");
  if (IS(VecElementArgument) || IS(VecElement)) return of("element");
  if (IS(Subdivide2Argument) || IS(Subdivide2)) return of("halved");
  if (IS(Subdivide4Argument) || IS(Subdivide4)) return of("quartered");
  if (IS(VecOfBitcastsToInt)) return of("as_int");
  if (IS(SameVecWidthArgument) || IS(SameVecWidth)) return of("lanes") + "," + pattern(rest);
  if (IS(HalfVecArgument)) return of("fraction") + ",2";
  if (IS(OneNthEltsVecArgument) || IS(OneNthEltsVec))
    return "fraction," + to_string(ask(d, WAY(it.getRefArgNumber()), WAY(it.getOverloadIndex()))) +
           "," + to_string(ask(d, WAY(it.getVectorDivisor()), WAY(0)));
  if (IS(VecOfAnyPtrsToElt))
    return "pointers," + slot() + "," +
           to_string(ask(d, WAY(it.getRefArgNumber()), WAY(it.getRefOverloadIndex())));
  return UNKNOWN_TYPE;
}
#undef IS

inline Words describeIntrinsic(Intrinsic::ID id) {
  static LLVMContext context;
  SmallVector<Descriptor> descriptors;
  Intrinsic::getIntrinsicInfoTableEntries(id, descriptors);
  Words patterns, immediates;
  // Attributes are made for a function type, of which only the widths of integers matter.
  std::vector<Type *> types;
  for (ArrayRef<Descriptor> rest = descriptors; !rest.empty();) {
    types.push_back(
        Type::getIntNTy(context, rest[0].Kind == Descriptor::Integer ? widthOf(rest[0]) : 64));
    patterns.push_back(pattern(rest));
    if (StringRef(patterns.back()).contains(UNKNOWN_TYPE)) {
      note("left out the signatures that have a kind of type that mirls does not know");
      return Words(3);
    }
  }
  FunctionType *type = FunctionType::get(types[0], ArrayRef(types).drop_front(), false);
  AttributeList attributes = ask(id, WAY(Intrinsic::getAttributes(context, it, type)),
                                 WAY(Intrinsic::getAttributes(context, it)));
  for (unsigned i = 0; i + 1 < types.size(); i++)
    if (attributes.hasParamAttr(i, Attribute::ImmArg)) {
      immediates.push_back(to_string(i));
      if (auto range =
              ask(attributes, WAY(it.getParamRange(i)), WAY(std::optional<ConstantRange>())))
        immediates.back() += ":" + to_string(range->getLower().getSExtValue()) + ":" +
                             to_string(range->getUpper().getSExtValue());
    }
  return {shared("signature", patterns), commas(immediates),
          shared("attributes", {attributes.getFnAttrs().getAsString()})};
}

inline bool hasSignatures = offer(intrinsicParts, "Signatures", describeIntrinsic);
