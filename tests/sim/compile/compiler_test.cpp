#include <gmock/gmock.h>

#include <future>

#include "tests/sim/execute/test_kernel.h"

namespace clmodel {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

std::shared_ptr<const CompiledKernel> compile(const std::string& text,
                                              const CompilerSettings& settings = {}) {
  return Compiler().compile({.files = {{"k.cl", text}}, .kernel = "k"}, settings);
}

std::string compile_error(const std::string& text) {
  return error_of([&] { return compile(text); });
}

TEST(Signature, DescribesEachKindOfParameter) {
  const Signature signature = Compiler().signature({.files = {{"k.cl", R"(
    typedef struct { char a; float2 b; ushort c[2]; } Record;
    __attribute__((reqd_work_group_size(8, 4, 1)))
    kernel void k(global const float3* restrict in, local void* scratch, constant Record* records, Record one,
                  write_only image3d_t volume, sampler_t sampler) {})"}}},
                                                   {});
  EXPECT_EQ(signature.where, (Location{"k.cl", 4}));
  EXPECT_THAT(*signature.required_group_size, ElementsAre(8, 4, 1));
  const std::vector<Parameter>& p = signature.parameters;
  EXPECT_EQ(std::tuple(p[0].type_name, p[0].size, p[0].members.size(), p[0].is_const, p[0].is_restrict),
            std::tuple("float3*", 16, 3, true, true));
  EXPECT_EQ(std::tuple(p[1].space, p[1].size), std::tuple(AddressSpace::Local, 1));
  EXPECT_EQ(std::tuple(p[2].space, p[2].size), std::tuple(AddressSpace::Constant, 24));
  ASSERT_EQ(p[3].members.size(), 5U);
  EXPECT_EQ(std::tuple(p[3].members[2].element, p[3].members[2].offset), std::tuple(Element::F32, 12));
  EXPECT_EQ(std::tuple(p[3].members[4].element, p[3].members[4].offset), std::tuple(Element::U16, 18));
  EXPECT_EQ(std::tuple(p[4].kind, p[4].image_kind, p[4].is_const),
            std::tuple(ParameterKind::Image, ImageKind::Image3D, false));
  EXPECT_EQ(p[5].kind, ParameterKind::Sampler);
}

TEST(Compiler, CompilesEachKernelOnceForAllThreads) {
  Compiler compiler;
  std::vector<std::future<std::shared_ptr<const CompiledKernel>>> results;
  for (const char* kernel : {"a", "b", "a", "b"})
    results.push_back(std::async(std::launch::async, [&compiler, kernel] {
      return compiler.compile(
          {.files = {{"k.cl", "kernel void a() {} kernel void b() {}"}}, .kernel = kernel}, {});
    }));
  const auto a = results[0].get();
  const auto b = results[1].get();
  EXPECT_EQ(a->optimised.signature.kernel + b->optimised.signature.kernel, "ab");
  EXPECT_EQ(results[2].get(), a);
  EXPECT_EQ(results[3].get(), b);
}

TEST(CompileErrors, NameTheLineAndTheCause) {
  EXPECT_EQ(compile_error("kernel void k() {\n x = 1; }"), "k.cl:2: use of undeclared identifier 'x'");
  EXPECT_THAT(
      compile_error(
          "int f(int n) {\n return n ? f(n - 1) : 0; }\nkernel void k(global int* p) { *p = f(*p); }"),
      StartsWith("k.cl:2: recursive call of 'f'"));
  EXPECT_EQ(compile_error("int f(int);\nkernel void k(global int* p) { *p = f(1); }"),
            "k.cl:2: the function 'f' is not defined");
  EXPECT_EQ(compile_error("kernel void k() {\n __asm__ volatile(\"nop\"); }"),
            "k.cl:2: inline assembly is not supported");
  EXPECT_THAT(compile_error("kernel void other() {}"), HasSubstr("no kernel 'k'; expected one of: other"));
  EXPECT_THAT(compile_error("#ifdef OP\nkernel void k() {}\n#endif"), HasSubstr("macros"));
}

TEST(CompileErrors, StopSourcesThatWouldExhaustTheStackOrTheMemory) {
  const auto repeated = [](const std::string& piece, int times) {
    std::string text = "kernel void k(global int* p) { int x = *p;\n";
    for (int i = 0; i < times; ++i) text += piece;
    return text + "x; *p = x; }";
  };
  EXPECT_EQ(compile_error(repeated("x + ", 7000)), "");
  EXPECT_EQ(compile_error(repeated("if (x == 1) ++p; else ", 500)), "");
  EXPECT_EQ(compile_error(repeated("x + ", 100000)), "k.cl:2: an expression has more than 8,000 operators");
  EXPECT_THAT(compile_error(repeated("!", 100000)), StartsWith("k.cl:2: "));
  EXPECT_EQ(compile_error(repeated("if (x) ++p; else ", 100000)), "k.cl:2: the source is nested too deeply");
  EXPECT_EQ(
      compile_error(
          "#define TEN(x) x x x x x x x x x x\n#define A TEN(TEN(TEN(;)))\n"
          "#define B A A A A A A A A A A\n#define C B B B B B B B B B B\n#define D C C C C C C C C C C\n"
          "#define E D D D D D D D D D D\nE E E"),
      "k.cl:7: the source expands to more than 5,000,000 tokens");
}

TEST(CompileErrors, StopMacrosThatExplodeOutOfTheParsersSight) {
  const auto nested = [](const std::string& macro, int depth) {
    std::string text;
    for (int i = 0; i < depth; ++i) text += macro + "(";
    return text + "a" + std::string(depth, ')');
  };
  const std::string macros =
      "#define SAME(x) x\n#define TEN(x) x x x x x x x x x x\n#define JOIN(x) x##x\n#define PASTE(x) "
      "JOIN(x)\n"
      "#define TEXT(x) #x\n#define QUOTE(x) TEXT(x)\n#define DROP(x)\n#define SUM(x) (x + x + x + x)\n";
  for (const std::string& line : {nested("TEN", 12), nested("PASTE", 45), nested("QUOTE", 45),
                                  nested("SAME", 100000), "#if " + nested("SUM", 20) + "\n#endif"})
    EXPECT_EQ(compile_error(macros + line), "k.cl:9: the source expands to more than 5,000,000 tokens");
  EXPECT_EQ(compile_error("#if " + std::string(400000, '!') + "1\n#endif"),
            "k.cl:1: the source is nested too deeply");
  // An argument that is quoted or dropped is never expanded.
  const std::string bomb = nested("TEN", 12);
  EXPECT_EQ(compile_error(macros + "kernel void k() { DROP(" + bomb + ") TEXT(" + bomb + "); }"), "");
}

TEST(CompileErrors, StopInliningThatExplodes) {
  std::string text = "int f0(int x) { return x * x; }\n";
  for (int i = 1; i <= 40; ++i) {
    const std::string callee = "f" + std::to_string(i - 1);
    text.append("int f")
        .append(std::to_string(i))
        .append("(int x) { return ")
        .append(callee)
        .append("(")
        .append(callee)
        .append("(x)); }\n");
  }
  EXPECT_THAT(compile_error(text + "kernel void k(global int* p) { *p = f40(*p); }"),
              HasSubstr("more than 1000000 instructions"));
}

TEST(CompileErrors, StopHugeParameters) {
  const auto error_with = [](const std::string& words, const std::string& parameter) {
    const std::string text =
        "typedef struct { int a[" + words + "]; } S; kernel void k(" + parameter + ") {}";
    return error_of([&] { return Compiler().signature({.files = {{"k.cl", text}}}, {}); });
  };
  EXPECT_EQ(error_with("8192", "S s"), "");
  EXPECT_EQ(error_with("8193", "S s"), "k.cl:1: parameter 's' is larger than 32 KiB");
  EXPECT_EQ(error_with("1 << 30", "S s"), "k.cl:1: parameter 's' is larger than 32 KiB");
  EXPECT_EQ(error_with("1 << 28", "global S* s"), "");
  EXPECT_EQ(error_with("1 << 30", "global S* s"), "k.cl:1: an element of 's' is larger than 1 GiB");
}

TEST(Optimiser, ObeysAnUnrollCountUnlessTheCodeWouldExplode) {
  const auto stores = [](const std::string& outer, const std::string& inner) {
    return compile("kernel void k(volatile global int* p) {\n#pragma unroll " + outer +
                   "\nfor (int i = 0; i < 3000000; ++i)\n#pragma unroll " + inner +
                   "\nfor (int j = 0; j < 3000000; ++j) *p = j; }")
        ->optimised.sites.size();
  };
  EXPECT_EQ(stores("3", "100"), 300U);
  EXPECT_LT(stores("1", "1000000"), 20000U);
  EXPECT_LT(stores("1000", "1000"), 20000U);
}

TEST(Program, KnowsTheObjectAndTheLineOfEachAccess) {
  const Program program = compile(R"(float fetch(global const float* from, int at) {
      return from[at]; }
    kernel void k(global const float* table, global const int* index, global float* out) {
      int at = index[get_global_id(0)];
      out[get_global_id(0)] = fetch(table, at); })")
                              ->optimised;
  std::vector<std::tuple<std::string, unsigned, bool>> sites;
  sites.reserve(program.sites.size());
  for (const Site& site : program.sites)
    sites.emplace_back(program.objects[site.object].name, program.values[site.instruction].line.line,
                       site.address_from_data);
  EXPECT_THAT(sites, ElementsAre(std::tuple("index", 4, false), std::tuple("table", 2, true),
                                 std::tuple("out", 5, false)));
  EXPECT_THAT(program.steering_objects, ElementsAre(1));
}

TEST(Program, TakesControlFlowIntoAccountForVariance) {
  const Program program = compile(R"(kernel void k(global int* out, int n) {
      int i = 0;
      for (; i < get_local_id(0); ++i) out[i] = 0;
      out[i] = 1;
      out[get_group_id(0)] = 2;
      if (get_local_id(0) < 3) out[n] = 3; })")
                              ->literal;
  std::vector<Variance> variances(program.sites.size());
  for (std::size_t i = 0; i < variances.size(); ++i)
    variances[i] = program.values[program.values[program.sites[i].instruction].operands[0]].variance;
  EXPECT_THAT(variances, ElementsAre(Variance::Launch, Variance::Item, Variance::Group, Variance::Launch));
}

TEST(Program, VariesOnlyWhatDependsOnWhereWorkItemsParted) {
  // Of the address of the last store, which is `out[at]`.
  const auto variance_after = [](const std::string& body) {
    const Program program =
        compile("kernel void k(global int* out, int n) { int id = get_local_id(0), at = 0;" + body +
                "\nout[at] = 1; }")
            ->literal;
    const auto last = std::ranges::find(
        program.sites, 2U, [&](const Site& site) { return program.values[site.instruction].line.line; });
    return program.values[program.values[last->instruction].operands[0]].variance;
  };
  const std::pair<std::string, Variance> cases[] = {
      {"if (n == 1) at = 1; else if (n == 2) at = 2; else if (n == 3) at = 3;", Variance::Launch},
      {"if (id == 1) at = 1; else if (n == 2) at = 2; else if (n == 3) at = 3;", Variance::Item},
      {"if (n == 1) at = 1; else if (n == 2) at = 2; else if (id == 3) at = 3;", Variance::Item},
      {"if (n == 1) at = 1; else if (id == 2) *out = 2; else if (id == 3) *out = 3;", Variance::Launch},
      {"if (id == 1) goto inside; if (n == 2) { at = 2; inside: ++at; } else return;", Variance::Item},
      {"for (; at < n; ++at) if (id == at) *out = 2;", Variance::Launch},
      {"for (; at < n; ++at) if (id == at) break;", Variance::Item},
      {"for (; at < n; ++at) for (int i = 0; i < n; ++i) if (id == i) break;", Variance::Launch},
      {"for (; at < n; ++at) for (int i = 0; i < n; ++i) if (id == i) goto end; end:", Variance::Item}};
  for (const auto& [body, variance] : cases) EXPECT_EQ(variance_after(body), variance) << body;
}

TEST(Program, UsesInt64OnlyIfTheSourceDoes) {
  EXPECT_FALSE(compile("kernel void k(global int* p) { size_t i = get_global_id(0); p[i] = (size_t)1; }")
                   ->optimised.uses_int64);
  EXPECT_TRUE(
      compile("int f(int x) { return (long)x * x >> 32; } kernel void k(global int* p) { *p = f(*p); }")
          ->optimised.uses_int64);
}

TEST(Program, UsesSubGroupsOnlyIfTheKernelReachesTheirFunctions) {
  const auto uses = [](const std::string& call) {
    return compile(
               "int sum(int x) { return sub_group_reduce_add(x); } int own_sub_group_id(void) { return 1; }"
               "kernel void k(global int* p) { *p = " +
               call + "; }")
        ->optimised.uses_sub_groups;
  };
  EXPECT_TRUE(uses("sum(*p)"));
  EXPECT_TRUE(uses("get_sub_group_local_id()"));
  EXPECT_TRUE(uses("get_max_sub_group_size()"));
  EXPECT_FALSE(uses("own_sub_group_id()"));
}

TEST(Optimiser, KeepsArraysInRegistersOnceTheirLoopsAreUnrolled) {
  const auto source = [](const std::string& pragma) {
    return "kernel void k(global float* p) { float a[40];\n" + pragma +
           "\nfor (int i = 0; i < 40; ++i) a[i] = p[i] * p[40] + 1;\n" + pragma +
           "\nfor (int i = 0; i < 40; ++i) p[i] = a[39 - i]; }";
  };
  EXPECT_EQ(compile(source(""), {.unroll_threshold = 10})->optimised.objects.size(), 2U);
  EXPECT_EQ(compile(source("#pragma unroll 1"), {.unroll_threshold = 1000})->optimised.objects.size(), 2U);
  EXPECT_EQ(compile(source(""), {.unroll_threshold = 1000})->optimised.objects.size(), 1U);
  const Program unrolled = compile(source("#pragma unroll"), {.unroll_threshold = 10})->optimised;
  EXPECT_EQ(unrolled.objects.size(), 1U);
  EXPECT_EQ(std::ranges::count(unrolled.values, Opcode::Fma, &Instruction::opcode), 40);
}

}  // namespace
}  // namespace clmodel
