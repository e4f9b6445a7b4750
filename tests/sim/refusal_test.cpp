#include <gmock/gmock.h>

#include "tests/sim/toy.h"

namespace clmodel::toy {
namespace {

struct Refused {
  std::string parameter;  // `a`, beside `global float* out`
  std::string argument;
  std::string body;
  std::string lacking;  // settings under which it cannot run
  std::string enough;   // and the nearest under which it can
  std::string reason;
};

TEST_P(EachEngine, WhatADeviceCannotRunIsRefusedWithTheReason) {
  const std::string image = "{image: [300, 20], format: R float}",
                    fetch = "*out = read_imagef(a, (int2)0).x;";
  const std::vector<Refused> cases{
      {"read_only image2d_t", image, fetch, "features.images=false", "", "no images"},
      {"global int*", "{count: 1}", "atomic_inc(a);", "features.atomics=false", "", "no atomics"},
      {"global double*", "{count: 1}", "*a *= *a;", "features.fp64=false", "", "no double precision"},
      {"global half*", "{count: 1}", "*a *= *a;", "features.fp16=false", "features.fp16=true",
       "no half precision"},
      {"global long*", "{count: 1}", "*a *= *a;", "features.int64=false", "", "no 64-bit integers"},
      {"float", "1", "*out = sub_group_reduce_add(a);", "compiler.extensions=cl_khr_fp16",
       "compiler.extensions=cl_intel_subgroups", "no sub-groups"},
      {"float", "1", "*out = a;", "limits.group_size=255", "limits.group_size=256",
       "a group of 256 work-items exceeds the limit of 255"},
      {"float", "1", "*out = a;", "limits.global_size=1023", "limits.global_size=1024",
       "a global size of 1024 exceeds the limit of 1023"},
      {"local float*", "{count: 512}", "*out = *a;", "limits.local_per_group=1KB",
       "limits.local_per_group=2KB", "2 KB of local memory exceeds the limit of 1 KB"},
      {"local float*", "{count: 512}", "*out = *a;", "local.size=1KB limits.local_enforced=false",
       "local.size=1KB limits.local_enforced=false local.type=emulated", "of local memory exceeds"},
      {"constant float*", "{count: 512}", "*out = *a;", "limits.constant_buffer=1KB",
       "limits.constant_buffer=2KB", "2 KB of constant memory exceeds the limit of 1 KB"},
      {"read_only image2d_t", image, fetch, "limits.image_size=299", "limits.image_size=300",
       "an image side of 300 exceeds the limit of 299"},
      {"global float*", "{count: 1023}", "*out = *a;", "limits.memory=3KB", "limits.memory=4KB",
       "4 KB of buffers exceed the memory of 3 KB"},
      {"float", "1", "*out = tan(pow(a, *out));", "limits.instructions=8", "limits.instructions=512",
       "instructions exceed the limit of 8"}};
  for (const Refused& refused : cases) {
    const Kernel kernel("#pragma OPENCL EXTENSION cl_khr_fp16 : enable\nkernel void k(" + refused.parameter +
                            " a, global float* out) {" + refused.body + "}",
                        "global: [1024], local: [256], args: {out: {count: 1}, a: " + refused.argument + "}");
    const Prediction prediction = predict(kernel, refused.lacking);
    EXPECT_THAT(prediction.refusal, testing::HasSubstr(refused.reason));
    EXPECT_EQ(prediction.time.value, 0) << refused.reason;
    EXPECT_EQ(predict(kernel, refused.enough).refusal, "");
  }
}

}  // namespace
}  // namespace clmodel::toy
