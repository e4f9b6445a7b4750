#pragma once

namespace clang {
class Preprocessor;
}  // namespace clang

namespace clmodel {

// Ends the parse with an error when the source would exhaust Clang's stack or the memory.
void guard_against_huge_sources(clang::Preprocessor& preprocessor);

}  // namespace clmodel
