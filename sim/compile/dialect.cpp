#include "sim/compile/dialect.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <filesystem>
#include <string_view>

#include "model/text.h"

namespace clmodel {
namespace {

using Words = std::vector<std::string>;

constexpr std::string_view fixed_arguments =
    "-x cl -O2 -w -fdeclare-opencl-builtins -debug-info-kind=line-tables-only -gno-column-info "
    "-fdebug-compilation-dir=. -fno-finite-loops -ffp-contract=fast -fgnu89-inline -fno-builtin "
    "-Wno-int-conversion -Wno-implicit-int -ferror-limit 20 -fno-spell-checking -nostdsysteminc "
    "-nobuiltininc";

constexpr std::string_view executable_extensions =
    "cl_khr_fp64 cl_khr_fp16 cl_khr_byte_addressable_store cl_khr_3d_image_writes "
    "cl_khr_global_int32_base_atomics cl_khr_global_int32_extended_atomics cl_khr_local_int32_base_atomics "
    "cl_khr_local_int32_extended_atomics cl_khr_int64_base_atomics cl_khr_int64_extended_atomics";

constexpr std::string_view passed_options =
    "-cl-single-precision-constant -cl-fp32-correctly-rounded-divide-sqrt -cl-mad-enable -cl-no-signed-zeros "
    "-cl-unsafe-math-optimizations -cl-finite-math-only -cl-fast-relaxed-math";

// Of options that change nothing here: the rest of the standard's, and the vendors' own.
constexpr std::string_view ignored_prefixes = "-cl- -w -W -g -O -f -m -save-temps -qcom-";

constexpr std::string_view versions = "CL1.0 CL1.1 CL1.2 CL2.0 CL3.0";

constexpr std::string_view sub_group_functions =
#include "sub_groups.cl.inc"
    ;

Words words(std::string_view text) {
  const auto pieces = split(text, ' ');
  return {pieces.begin(), pieces.end()};
}

bool holds(const Words& list, std::string_view word) { return std::ranges::find(list, word) != list.end(); }

struct BuildOptions {
  std::string version = "CL1.2";
  Words passed;
};

BuildOptions read_options(const KernelSource& source) {
  const Location where{source.files.front().path};
  BuildOptions options;
  for (auto word = source.options.begin(); word != source.options.end(); ++word) {
    const auto begins = [&](std::string_view prefix) { return word->starts_with(prefix); };
    if (begins("-D") || begins("-U") || begins("-I")) {
      std::string option = *word;
      if (option.size() == 2) {
        if (++word == source.options.end())
          throw InputError(where, "build option " + option + " needs a value");
        option += *word;
      }
      options.passed.push_back(option);
    } else if (begins("-cl-std=")) {
      options.version = word->substr(word->find('=') + 1);
      std::ranges::transform(options.version, options.version.begin(), ::toupper);
      if (!holds(words(versions), options.version))
        throw InputError(where,
                         "unsupported language in " + *word + did_you_mean(options.version, words(versions)));
    } else if (holds(words(passed_options), *word)) {
      options.passed.push_back(*word);
    } else if (!word->empty() && std::ranges::none_of(words(ignored_prefixes), begins)) {
      throw InputError(where, "unknown build option '" + *word + "'");
    }
  }
  return options;
}

void add_extensions(const CompilerSettings& settings, const Leniency& leniency, Words& arguments) {
  Words extensions = settings.extensions;
  if (extensions.empty() || leniency.all_extensions)
    std::ranges::copy(words(executable_extensions), std::back_inserter(extensions));
  for (const std::string& extension : extensions) arguments.push_back("-D" + extension);

  // OpenCL 3.0 names some of them again as features.
  extensions.emplace_back("__opencl_c_images");
  if (holds(extensions, "cl_khr_fp64")) extensions.emplace_back("__opencl_c_fp64");
  if (holds(extensions, "cl_khr_3d_image_writes")) extensions.emplace_back("__opencl_c_3d_image_writes");
  if (leniency.global_constants) extensions.emplace_back("__opencl_c_program_scope_global_variables");
  arguments.push_back(fmt::format("-cl-ext=-all,+{}", fmt::join(extensions, ",+")));
}

// Calls that have one sound reading although no overload fits best.
struct Promotion {
  std::string_view functions;
  std::string_view parameters;
  std::string_view common;  // an expression of the type to convert to; {0} is the sum of the arguments
};

constexpr std::string_view as_in_c = "{0}";
constexpr std::string_view floating = "{0} + 0.0f";
constexpr std::string_view narrow = "_Generic({0}, long: 0, ulong: 0u, default: {0})";

constexpr Promotion promotions[] = {
    {"mul24", "a b", narrow},
    {"mad24", "a b c", narrow},
    {"min max abs_diff hadd rhadd mul_hi rotate", "a b", as_in_c},
    {"clamp mad_hi bitselect", "a b c", as_in_c},
    {"acos asin atan cbrt ceil cos cosh exp exp2 exp10 fabs floor log log2 log10 rint round rsqrt sign sin "
     "sinh "
     "sqrt tan tanh trunc",
     "a", floating},
    {"atan2 copysign fdim fmax fmin fmod hypot pow powr step", "a b", floating},
    {"fma mad mix smoothstep", "a b c", floating},
};

std::string promoting_macro(const std::string& function) {
  for (const Promotion& promotion : promotions) {
    if (!holds(words(promotion.functions), function)) continue;
    const Words parameters = words(promotion.parameters);
    const std::string sum = fmt::format("({})", fmt::join(parameters, ") + ("));
    const std::string cast = "(__typeof__(" + fmt::format(fmt::runtime(promotion.common), sum) + "))(";
    return fmt::format("#define {0}({1}) {0}({2}{3}))\n", function, fmt::join(parameters, ", "), cast,
                       fmt::join(parameters, "), " + cast));
  }
  return {};
}

}  // namespace

Words front_end_arguments(const KernelSource& source, const CompilerSettings& settings,
                          const Leniency& leniency) {
  BuildOptions options = read_options(source);
  if (leniency.all_extensions || leniency.sub_groups)
    options.version = std::max<std::string>(options.version, "CL1.2");
  if (leniency.global_constants && options.version < "CL2.0") options.version = "CL3.0";

  Words arguments = words(fixed_arguments);
  arguments.insert(arguments.end(), {"-triple", settings.address_bits == 32 ? "spir" : "spir64",
                                     "-cl-std=" + options.version});
  const std::string device_version = std::max<std::string>(options.version, "CL1.2");
  arguments.push_back(fmt::format("-D__OPENCL_VERSION__={}{}0", device_version[2], device_version[4]));
  add_extensions(settings, leniency, arguments);
  for (const std::string& macro : settings.macros) arguments.push_back("-D" + macro);
  std::ranges::copy(options.passed, std::back_inserter(arguments));
  for (const SourceFile& file : source.files) {
    const std::filesystem::path folder = std::filesystem::path(file.path).parent_path();
    arguments.push_back("-I" + (folder.empty() ? "." : folder.string()));
  }
  return arguments;
}

std::string front_end_text(const KernelSource& source, const Leniency& leniency) {
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  std::string text;
  if (leniency.all_extensions) text += "#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n";
  if (leniency.sub_groups) text += sub_group_functions;
  for (const std::string& function : leniency.ambiguous) text += promoting_macro(function);
  for (const SourceFile& file : source.files) {
    std::string_view body = file.text;
    if (body.starts_with(byte_order_mark)) body.remove_prefix(byte_order_mark.size());
    text += "#line 1 \"";
    for (const char letter : file.path) text += fmt::format("\\{:03o}", static_cast<unsigned char>(letter));
    text += fmt::format("\"\n{}\n\n", body);
  }
  return text;
}

}  // namespace clmodel
