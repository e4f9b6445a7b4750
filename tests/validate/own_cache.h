#pragma once

namespace clmodel {

// Shell text that gives clmodel a cache in the working folder, and leaves PoCL its own.
inline constexpr const char* own_cache =
    "export POCL_CACHE_DIR=${POCL_CACHE_DIR:-${XDG_CACHE_HOME:-$HOME/.cache}/pocl/kcache} "
    "XDG_CACHE_HOME=$PWD/cache\n";

}  // namespace clmodel
