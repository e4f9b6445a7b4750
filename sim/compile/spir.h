#pragma once

#include "model/workload/signature.h"

namespace clmodel {

inline constexpr unsigned spir_generic = 4;

// A generic pointer counts as private: it may reach any memory.
constexpr AddressSpace address_space_of(unsigned spir_space) {
  return spir_space < spir_generic ? static_cast<AddressSpace>(spir_space) : AddressSpace::Private;
}

}  // namespace clmodel
