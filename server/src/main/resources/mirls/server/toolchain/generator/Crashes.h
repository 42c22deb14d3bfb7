// For questions that are too many to ask each in a process of its own.
#pragma once
#include <csetjmp>
#include <csignal>
#include <exception>
#include <initializer_list>
#include <sys/time.h>

inline sigjmp_buf *volatile onCrash;
inline volatile unsigned long questionsAsked, endlessLoops;

inline bool catchCrashes() {
  // The crash may be that of the stack.
  static char spare[1 << 16];
  stack_t stack = {};
  stack.ss_sp = spare;
  stack.ss_size = sizeof spare;
  sigaltstack(&stack, nullptr);
  std::set_terminate([] { raise(SIGABRT); });
  struct sigaction action = {};
  action.sa_flags = SA_NODEFER | SA_ONSTACK;
  action.sa_handler = [](int number) {
    if (onCrash)
      siglongjmp(*onCrash, 1);
    signal(number, SIG_DFL);
    raise(number);
  };
  for (int number : {SIGSEGV, SIGBUS, SIGABRT, SIGILL, SIGTRAP, SIGFPE})
    sigaction(number, &action, nullptr);
  return true;
}

// From now on, a question that takes much of the processor's time counts as a crash.
inline void catchEndlessLoops() {
  struct sigaction action = {};
  action.sa_flags = SA_NODEFER | SA_RESTART;
  action.sa_handler = [](int) {
    static unsigned long askedBefore;
    if (onCrash && askedBefore == questionsAsked) {
      endlessLoops = endlessLoops + 1;
      siglongjmp(*onCrash, 1);
    }
    askedBefore = questionsAsked;
  };
  sigaction(SIGVTALRM, &action, nullptr);
  const itimerval often = {{0, 10000}, {0, 10000}};
  setitimer(ITIMER_VIRTUAL, &often, nullptr);
}

// LLVM's answer, or no if it crashes or fails an assertion. The question must change nothing.
template <typename Question> bool holdsWithoutCrash(Question question) {
  static bool installed = catchCrashes();
  sigjmp_buf here;
  if (sigsetjmp(here, false)) {
    onCrash = nullptr;
    return false;
  }
  questionsAsked = questionsAsked + 1;
  onCrash = &here;
  bool answer = question();
  onCrash = nullptr;
  return answer;
}
