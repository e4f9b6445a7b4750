#include "sim/compile/compiler.h"

#include <llvm/IR/LLVMContext.h>
#include <llvm/IR/Module.h>
#include <llvm/Transforms/Utils/Cloning.h>

#include <algorithm>
#include <future>
#include <map>
#include <mutex>

#include "model/text.h"
#include "sim/compile/stages.h"

namespace clmodel {
namespace {

// Computes each result once, however many threads ask for it. An error is remembered too.
template <class Result>
class Memo {
 public:
  template <class Compute>
  const Result& get(const KernelSource& source, const CompilerSettings& settings, Compute compute) {
    std::unique_lock lock(mutex_);
    std::shared_future<Result>& slot = results_[{source, settings}];
    if (!slot.valid()) slot = std::async(std::launch::deferred, compute);
    const std::shared_future<Result> result = slot;
    lock.unlock();
    return result.get();
  }

 private:
  std::mutex mutex_;
  std::map<std::pair<KernelSource, CompilerSettings>, std::shared_future<Result>> results_;
};

void check_sizes(const Signature& signature) {
  for (const Parameter& parameter : signature.parameters) {
    if (parameter.kind == ParameterKind::Pointer) {
      if (parameter.size > 1U << 30)
        throw InputError(signature.where, "an element of '" + parameter.name + "' is larger than 1 GiB");
    } else if (parameter.size > 1U << 15) {
      throw InputError(signature.where, "parameter '" + parameter.name + "' is larger than 32 KiB");
    }
  }
}

const KernelDeclaration& find_kernel(const TranslationUnit& unit, const KernelSource& source) {
  const Location where{source.files.back().path};
  if (unit.kernels.empty())
    throw InputError(where,
                     "the source yields no kernel; macros that select one (-D options) may be missing");
  std::vector<std::string> names;
  for (const KernelDeclaration& kernel : unit.kernels) {
    if (kernel.signature.kernel == source.kernel || (source.kernel.empty() && unit.kernels.size() == 1)) {
      check_sizes(kernel.signature);
      return kernel;
    }
    names.push_back(kernel.signature.kernel);
  }
  throw InputError(where,
                   (source.kernel.empty() ? "no kernel is named" : "no kernel '" + source.kernel + "'") +
                       did_you_mean(source.kernel, names));
}

CompiledKernel build(const TranslationUnit& unit, const KernelSource& source,
                     const CompilerSettings& settings) {
  const KernelDeclaration& declaration = find_kernel(unit, source);
  const auto finish = [&](llvm::Function& kernel) {
    legalise(kernel);
    return lower(kernel, declaration);
  };
  llvm::LLVMContext context;
  const std::unique_ptr<llvm::Module> module = extract_kernel(unit, declaration.signature, settings, context);
  llvm::Function& kernel = *module->getFunction(declaration.signature.kernel);
  llvm::ValueToValueMapTy copies;
  CompiledKernel compiled{.literal = finish(*llvm::CloneFunction(&kernel, copies))};
  copies.clear();
  if (std::ranges::count(source.options, "-cl-opt-disable") == 0) {
    bound_unrolling(kernel);
    optimise(kernel, settings);
  }
  compiled.optimised = finish(kernel);
  return compiled;
}

}  // namespace

struct Compiler::State {
  Memo<TranslationUnit> units;
  Memo<std::shared_ptr<const CompiledKernel>> kernels;

  const TranslationUnit& unit(const KernelSource& source, const CompilerSettings& settings) {
    const KernelSource any_kernel{.files = source.files, .options = source.options};
    const CompilerSettings language{
        .address_bits = settings.address_bits, .macros = settings.macros, .extensions = settings.extensions};
    return units.get(any_kernel, language, [=] { return run_front_end(any_kernel, language); });
  }
};

Compiler::Compiler() : state_(std::make_unique<State>()) {}
Compiler::~Compiler() = default;

std::vector<Signature> Compiler::kernels(const KernelSource& source, const CompilerSettings& settings) {
  const TranslationUnit& unit = state_->unit(source, settings);
  std::vector<Signature> signatures(unit.kernels.size());
  std::ranges::transform(unit.kernels, signatures.begin(), &KernelDeclaration::signature);
  return signatures;
}

Signature Compiler::signature(const KernelSource& source, const CompilerSettings& settings) {
  return find_kernel(state_->unit(source, settings), source).signature;
}

std::shared_ptr<const CompiledKernel> Compiler::compile(const KernelSource& source,
                                                        const CompilerSettings& settings) {
  const TranslationUnit& unit = state_->unit(source, settings);
  return state_->kernels.get(source, settings, [&unit, source, settings] {
    return std::make_shared<const CompiledKernel>(build(unit, source, settings));
  });
}

}  // namespace clmodel
