#include "sim/compile/source_guard.h"

#include <clang/Lex/MacroArgs.h>
#include <clang/Lex/Preprocessor.h>

#include <functional>

namespace clmodel {
namespace {

constexpr std::uint64_t most_tokens = 5'000'000;
// Pasting and quoting make few tokens but long ones. Quoting takes time with the square of their length.
constexpr unsigned letters_in_a_token = 32;
// A chain of operators is parsed in a loop, but becomes a tree that later stages walk by recursion.
constexpr unsigned most_operators = 8000;
// Half the stack of a worker thread.
constexpr std::uintptr_t most_stack_bytes = 2 << 20;

std::uintptr_t stack_position() { return reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0)); }

class Guard : public clang::PPCallbacks {
 public:
  explicit Guard(clang::Preprocessor& preprocessor) : preprocessor_(preprocessor) {}

  // The token is its reader's own, so changing it cuts the reader off.
  void watch(const clang::Token& token) {
    using namespace clang::tok;
    if (preprocessor_.getTokenCount() != parsed_) {
      parsed_ = preprocessor_.getTokenCount();
      count_operator(token);
      if (!may_go_on(token)) const_cast<clang::Token&>(token).setKind(eof);
    } else if (too_deep() && !token.isOneOf(eod, eof) && !may_go_on(token)) {
      const_cast<clang::Token&>(token).setKind(unknown);  // a directive must still find its end
    }
  }

  // The parser never sees what macros make inside an argument or an #if.
  void MacroExpands(const clang::Token& name, const clang::MacroDefinition& definition, clang::SourceRange,
                    const clang::MacroArgs* arguments) override {
    clang::MacroInfo& macro = *definition.getMacroInfo();
    if (macro.isBuiltinMacro()) return;
    replaced_ += macro.getNumTokens();
    if (arguments != nullptr) count_arguments(name, macro, const_cast<clang::MacroArgs&>(*arguments));
    // An expansion cannot be broken off, but an empty macro ends it.
    if (!may_go_on(name)) macro = *preprocessor_.AllocateMacroInfo(macro.getDefinitionLoc());
  }

 private:
  void count_operator(const clang::Token& token) {
    using namespace clang::tok;
    if (token.isOneOf(semi, comma, l_brace)) {
      operators_ = 0;
    } else if (getPunctuatorSpelling(token.getKind()) != nullptr &&
               !token.isOneOf(l_paren, r_paren, l_square, r_square)) {
      ++operators_;
    }
  }

  // Expands the arguments that Clang is about to, which then finds them done.
  void count_arguments(const clang::Token& name, const clang::MacroInfo& macro, clang::MacroArgs& arguments) {
    for (unsigned i = 0; i < arguments.getNumMacroArguments(); ++i) count(arguments.getUnexpArgument(i));
    const llvm::ArrayRef<clang::Token> body = macro.tokens();
    for (std::size_t i = 0; i < body.size() && may_go_on(name); ++i) {
      const clang::IdentifierInfo* identifier = body[i].getIdentifierInfo();
      const int parameter = identifier != nullptr ? macro.getParameterNum(identifier) : -1;
      if (parameter < 0) continue;
      const bool verbatim = (i > 0 && body[i - 1].isOneOf(clang::tok::hash, clang::tok::hashhash)) ||
                            (i + 1 < body.size() && body[i + 1].is(clang::tok::hashhash));
      const clang::Token* written = arguments.getUnexpArgument(parameter);
      count(verbatim || !arguments.ArgNeedsPreexpansion(written, preprocessor_)
                ? written
                : arguments.getPreExpArgument(parameter, preprocessor_).data());
    }
  }

  void count(const clang::Token* argument) {
    for (; argument->isNot(clang::tok::eof); ++argument) {
      const std::uint64_t length = argument->isAnnotation() ? 0 : argument->getLength() / letters_in_a_token;
      replaced_ += 1 + length * length;
    }
  }

  [[nodiscard]] bool too_deep() const { return stack_position() + most_stack_bytes < stack_start_; }

  [[nodiscard]] const char* excess() const {
    if (std::max(parsed_, replaced_) > most_tokens) return "the source expands to more than 5,000,000 tokens";
    if (operators_ > most_operators) return "an expression has more than 8,000 operators";
    return too_deep() ? "the source is nested too deeply" : nullptr;
  }

  bool may_go_on(const clang::Token& token) {
    if (stopped_) return false;
    const char* reason = excess();
    if (reason == nullptr) return true;
    clang::DiagnosticsEngine& diagnostics = preprocessor_.getDiagnostics();
    diagnostics.Report(token.getLocation(),
                       diagnostics.getCustomDiagID(clang::DiagnosticsEngine::Fatal, "%0"))
        << reason;
    stopped_ = true;
    return false;
  }

  clang::Preprocessor& preprocessor_;
  std::uintptr_t stack_start_ = stack_position();
  std::uint64_t parsed_ = 0;
  std::uint64_t replaced_ = 0;  // tokens that have gone into or come out of a macro
  unsigned operators_ = 0;
  bool stopped_ = false;
};

}  // namespace

void guard_against_huge_sources(clang::Preprocessor& preprocessor) {
  auto guard = std::make_unique<Guard>(preprocessor);
  preprocessor.setPreprocessToken(true);
  preprocessor.setTokenWatcher(std::bind_front(&Guard::watch, guard.get()));
  preprocessor.addPPCallbacks(std::move(guard));
}

}  // namespace clmodel
