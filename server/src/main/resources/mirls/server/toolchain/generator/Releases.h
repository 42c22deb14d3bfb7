// Tells the interfaces of LLVM's releases apart by what compiles, so that a fork needs no number.
#pragma once
#include <type_traits>

// One way to ask `it`. It counts only if it compiles, which the expression must let `it` decide.
#define WAY(...) [&](auto &&it) -> decltype(__VA_ARGS__) { return __VA_ARGS__; }

// The answer of the first way that compiles.
template <typename Subject, typename First, typename... Rest>
decltype(auto) ask(Subject &&subject, First first, Rest... rest) {
  if constexpr (std::is_invocable_v<First, Subject &>)
    return first(subject);
  else
    return ask(subject, rest...);
}
