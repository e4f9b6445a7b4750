#include <llvm/Analysis/AliasAnalysis.h>
#include <llvm/Analysis/TargetLibraryInfo.h>
#include <llvm/Analysis/TargetTransformInfo.h>
#include <llvm/Passes/PassBuilder.h>
#include <llvm/Support/CommandLine.h>

#include <mutex>
#include <stdexcept>

#include "sim/compile/spir.h"
#include "sim/compile/stages.h"

namespace clmodel {
namespace {

// What OpenCL promises and LLVM does not know: address spaces are disjoint, and constants never change.
class AddressSpaceAliasing : public llvm::AnalysisInfoMixin<AddressSpaceAliasing> {
 public:
  struct Result : llvm::AAResultBase {
    static llvm::AliasResult alias(const llvm::MemoryLocation& a, const llvm::MemoryLocation& b,
                                   llvm::AAQueryInfo&, const llvm::Instruction*) {
      const bool disjoint = space(a) != space(b) && space(a) != spir_generic && space(b) != spir_generic;
      return disjoint ? llvm::AliasResult::NoAlias : llvm::AliasResult::MayAlias;
    }

    static llvm::ModRefInfo getModRefInfoMask(const llvm::MemoryLocation& location, llvm::AAQueryInfo&,
                                              bool) {
      return address_space_of(space(location)) == AddressSpace::Constant ? llvm::ModRefInfo::NoModRef
                                                                         : llvm::ModRefInfo::ModRef;
    }

    static bool invalidate(llvm::Function&, const llvm::PreservedAnalyses&,
                           llvm::FunctionAnalysisManager::Invalidator&) {
      return false;
    }
  };

  static Result run(llvm::Function&, llvm::FunctionAnalysisManager&) { return Result(); }
  static inline llvm::AnalysisKey Key;

 private:
  static unsigned space(const llvm::MemoryLocation& location) {
    return location.Ptr->getType()->isPointerTy() ? location.Ptr->getType()->getPointerAddressSpace()
                                                  : spir_generic;
  }
};

// GVN searches 200 blocks back from each load, which takes seconds on a long kernel.
void shorten_load_search() {
  llvm::cl::getRegisteredOptions()["memdep-block-number-limit"]->addOccurrence(0, "", "16");
}

}  // namespace

void run_passes(llvm::Function& kernel, std::string_view pipeline, const llvm::TargetIRAnalysis& target) {
  static std::once_flag once;
  std::call_once(once, shorten_load_search);
  llvm::TargetLibraryInfoImpl no_library;
  no_library.disableAllFunctions();
  llvm::PassBuilder builder;
  llvm::LoopAnalysisManager loops;
  llvm::FunctionAnalysisManager functions;
  llvm::CGSCCAnalysisManager calls;
  llvm::ModuleAnalysisManager modules;
  functions.registerPass([&] { return target; });
  functions.registerPass([&] { return llvm::TargetLibraryAnalysis(no_library); });
  functions.registerPass([] { return AddressSpaceAliasing(); });
  functions.registerPass([&] {
    llvm::AAManager aliasing = builder.buildDefaultAAPipeline();
    aliasing.registerFunctionAnalysis<AddressSpaceAliasing>();
    return aliasing;
  });
  builder.registerModuleAnalyses(modules);
  builder.registerFunctionAnalyses(functions);
  builder.registerLoopAnalyses(loops);
  builder.crossRegisterProxies(loops, functions, calls, modules);

  llvm::FunctionPassManager passes;
  if (llvm::Error error = builder.parsePassPipeline(passes, pipeline))
    throw std::logic_error(llvm::toString(std::move(error)));
  passes.run(kernel, functions);
}

void run_passes(llvm::Function& kernel, std::string_view pipeline) {
  run_passes(kernel, pipeline, llvm::TargetIRAnalysis());
}

}  // namespace clmodel
