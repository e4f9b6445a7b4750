#include "sim/compile/front_end.h"

#include <clang/Basic/DiagnosticSema.h>
#include <clang/CodeGen/ModuleBuilder.h>
#include <clang/Frontend/CompilerInstance.h>
#include <clang/Frontend/FrontendAction.h>
#include <clang/Lex/Lexer.h>
#include <clang/Lex/PreprocessorOptions.h>
#include <llvm/Bitcode/BitcodeWriter.h>
#include <llvm/IR/LLVMContext.h>
#include <llvm/IR/Module.h>

#include <optional>

#include "sim/compile/dialect.h"
#include "sim/compile/source_guard.h"

namespace clmodel {
namespace {

constexpr const char* base_header_path = "/<built-in>/opencl-c-base.h";
constexpr const char* base_header =
#include "opencl-c-base.h.inc"
    ;

// Keeps the first error, and notes the leniency that would cure any of them.
class Diagnosis : public clang::DiagnosticConsumer {
 public:
  Diagnosis(std::string file, Leniency leniency) : file_(std::move(file)), cure_(std::move(leniency)) {}

  void HandleDiagnostic(clang::DiagnosticsEngine::Level level, const clang::Diagnostic& diagnostic) override {
    DiagnosticConsumer::HandleDiagnostic(level, diagnostic);
    if (level < clang::DiagnosticsEngine::Error) return;
    llvm::SmallString<128> text;
    diagnostic.FormatDiagnostic(text);
    if (diagnostic.getID() == clang::diag::err_ovl_ambiguous_call)
      cure_.ambiguous.insert(text.str().split('\'').second.split('\'').first.str());
    if (diagnostic.getID() == clang::diag::err_opencl_global_invalid_addr_space)
      cure_.global_constants = true;
    note_name(text);
    fatal_ = fatal_ || (!error_ && level == clang::DiagnosticsEngine::Fatal);
    if (!error_) error_.emplace(locate(diagnostic), text.str().str() + blame_options(diagnostic));
  }

  // Of a function that the source uses and does not define.
  void note_name(llvm::StringRef name) { cure_.sub_groups = cure_.sub_groups || name.contains("sub_group"); }

  [[nodiscard]] const std::optional<InputError>& error() const { return error_; }
  [[nodiscard]] bool fatal() const { return fatal_; }
  [[nodiscard]] const Leniency& cure() const { return cure_; }

 private:
  [[nodiscard]] Location locate(const clang::Diagnostic& diagnostic) const {
    if (!diagnostic.hasSourceManager()) return {file_};
    const clang::PresumedLoc where = diagnostic.getSourceManager().getPresumedLoc(diagnostic.getLocation());
    if (where.isInvalid()) return {file_};
    if (where.getFilename()[0] == '<') return {file_ + " (build options)"};
    return {where.getFilename(), where.getLine()};
  }

  // A parameter named like one of the kernel's variables breaks it in ways that Clang's message hides.
  static std::string blame_options(const clang::Diagnostic& diagnostic) {
    const clang::SourceLocation where = diagnostic.getLocation();
    if (!where.isMacroID()) return {};
    const clang::SourceManager& sources = diagnostic.getSourceManager();
    if (!sources.isWrittenInCommandLineFile(sources.getSpellingLoc(where))) return {};
    return " (here '" + clang::Lexer::getImmediateMacroName(where, sources, {}).str() +
           "' is a macro, from a parameter or a -D option)";
  }

  std::string file_;
  Leniency cure_;
  std::optional<InputError> error_;
  bool fatal_ = false;
};

// Generates code without Clang's back end, which would link every LLVM target.
class Translate : public clang::ASTFrontendAction {
 public:
  Translate(TranslationUnit& unit, Diagnosis& diagnosis) : unit_(unit), diagnosis_(diagnosis) {}

 private:
  std::unique_ptr<clang::ASTConsumer> CreateASTConsumer(clang::CompilerInstance& clang,
                                                        llvm::StringRef file) override {
    guard_against_huge_sources(clang.getPreprocessor());
    generator_ = clang::CreateLLVMCodeGen(clang.getDiagnostics(), file, &clang.getVirtualFileSystem(),
                                          clang.getHeaderSearchOpts(), clang.getPreprocessorOpts(),
                                          clang.getCodeGenOpts(), context_);
    return std::unique_ptr<clang::ASTConsumer>(generator_);
  }

  void EndSourceFileAction() override {
    if (getCompilerInstance().getDiagnostics().hasErrorOccurred()) return;
    unit_.kernels = declared_kernels(getCompilerInstance().getASTContext());
    for (const llvm::Function& function : *generator_->GetModule())
      if (function.isDeclaration()) diagnosis_.note_name(function.getName());
    llvm::SmallVector<char, 0> bitcode;
    llvm::BitcodeWriter writer(bitcode);
    writer.writeModule(*generator_->GetModule());
    writer.writeStrtab();
    unit_.bitcode.assign(bitcode.begin(), bitcode.end());
  }

  TranslationUnit& unit_;
  Diagnosis& diagnosis_;
  llvm::LLVMContext context_;
  clang::CodeGenerator* generator_ = nullptr;
};

TranslationUnit translate(const std::vector<std::string>& arguments, const std::string& text,
                          Diagnosis& diagnosis) {
  std::vector<const char*> pointers;
  pointers.reserve(arguments.size());
  for (const std::string& argument : arguments) pointers.push_back(argument.c_str());

  TranslationUnit unit;
  Translate action(unit, diagnosis);
  clang::CompilerInstance clang;
  clang::DiagnosticsEngine about_arguments(new clang::DiagnosticIDs, new clang::DiagnosticOptions, &diagnosis,
                                           false);
  if (!clang::CompilerInvocation::CreateFromArgs(clang.getInvocation(), pointers, about_arguments))
    return unit;
  clang.getDiagnosticOpts().ShowCarets = false;  // or Clang prints a count of the errors
  clang.createDiagnostics(&diagnosis, false);

  clang::FrontendInputFile& input = clang.getFrontendOpts().Inputs.front();
  input = {llvm::MemoryBufferRef(text, preamble_name), input.getKind()};
  clang.getPreprocessorOpts().addRemappedFile(base_header_path,
                                              llvm::MemoryBuffer::getMemBuffer(base_header).release());
  clang.getPreprocessorOpts().Includes.emplace_back(base_header_path);
  clang.getPreprocessorOpts().DisablePragmaDebugCrash = true;
  clang.ExecuteAction(action);
  return unit;
}

}  // namespace

TranslationUnit run_front_end(const KernelSource& source, const CompilerSettings& settings) {
  if (source.files.empty()) throw InputError("no source file to compile");
  for (Leniency leniency;;) {
    Diagnosis diagnosis(source.files.front().path, leniency);
    TranslationUnit unit = translate(front_end_arguments(source, settings, leniency),
                                     front_end_text(source, leniency), diagnosis);
    if (diagnosis.cure() != leniency) {
      leniency = diagnosis.cure();
    } else if (!diagnosis.error()) {
      return unit;
    } else if (!leniency.all_extensions && !diagnosis.fatal()) {
      leniency.all_extensions = true;
    } else {
      throw InputError(*diagnosis.error());
    }
  }
}

}  // namespace clmodel
