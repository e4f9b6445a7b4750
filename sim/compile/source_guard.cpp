#include "sim/compile/source_guard.h"

#include <clang/Lex/Preprocessor.h>

namespace clmodel {
namespace {

constexpr std::uint64_t most_tokens = 5'000'000;
// A chain of operators is parsed in a loop, but becomes a tree that later stages walk by recursion.
constexpr unsigned most_operators = 8000;
// Half the stack of a worker thread.
constexpr std::uintptr_t most_stack_bytes = 2 << 20;

std::uintptr_t stack_position() { return reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0)); }

class Guard {
 public:
  explicit Guard(clang::DiagnosticsEngine& diagnostics) : diagnostics_(&diagnostics) {}

  void operator()(const clang::Token& token) {
    if (!stopped_) {
      const char* excess = count(token);
      if (excess == nullptr) return;
      diagnostics_->Report(token.getLocation(),
                           diagnostics_->getCustomDiagID(clang::DiagnosticsEngine::Fatal, "%0"))
          << excess;
      stopped_ = true;
    }
    // The token is the parser's own, and this is how the parser cuts itself off.
    const_cast<clang::Token&>(token).setKind(clang::tok::eof);
  }

 private:
  const char* count(const clang::Token& token) {
    using namespace clang::tok;
    if (token.isOneOf(semi, comma, l_brace)) {
      operators_ = 0;
    } else if (getPunctuatorSpelling(token.getKind()) != nullptr &&
               !token.isOneOf(l_paren, r_paren, l_square, r_square)) {
      ++operators_;
    }
    if (++tokens_ > most_tokens) return "the source expands to more than 5,000,000 tokens";
    if (operators_ > most_operators) return "an expression has more than 8,000 operators";
    return stack_position() + most_stack_bytes < stack_start_ ? "the source is nested too deeply" : nullptr;
  }

  clang::DiagnosticsEngine* diagnostics_;
  std::uintptr_t stack_start_ = stack_position();
  std::uint64_t tokens_ = 0;
  unsigned operators_ = 0;
  bool stopped_ = false;
};

}  // namespace

void guard_against_huge_sources(clang::Preprocessor& preprocessor) {
  preprocessor.setTokenWatcher(Guard(preprocessor.getDiagnostics()));
}

}  // namespace clmodel
