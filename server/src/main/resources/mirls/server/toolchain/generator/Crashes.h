// For questions that are too many to ask each in a process of its own.
#pragma once
#include <csetjmp>
#include <csignal>
#include <initializer_list>

inline sigjmp_buf *volatile onCrash;

inline bool catchCrashes() {
  struct sigaction action = {};
  action.sa_flags = SA_NODEFER;
  action.sa_handler = [](int number) {
    if (onCrash)
      siglongjmp(*onCrash, 1);
    signal(number, SIG_DFL);
    raise(number);
  };
  for (int number : {SIGSEGV, SIGBUS, SIGABRT, SIGILL, SIGTRAP})
    sigaction(number, &action, nullptr);
  return true;
}

// LLVM's answer, or no if it crashes or fails an assertion. The question must change nothing.
template <typename Question> bool holdsWithoutCrash(Question question) {
  static bool installed = catchCrashes();
  sigjmp_buf here;
  if (sigsetjmp(here, false)) {
    onCrash = nullptr;
    return false;
  }
  onCrash = &here;
  bool answer = question();
  onCrash = nullptr;
  return answer;
}
