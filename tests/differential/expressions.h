#pragma once

#include <string>
#include <vector>

// Compares many expressions with PoCL in one kernel, because PoCL is slow to compile each.

namespace clmodel::testing {

// In place of a bound of 0 ulps: exact, but a zero may have either sign.
inline constexpr double any_zero = 1e-9;

// In its texts, $T is the operands' type, $S their scalar type and $N their width; $I and $U are the signed
// and unsigned integers of their size. These operands are in scope:
//
//   $T a, b, c    every pair of edge values for `a` and `b`, then random values
//   $T x, y, z    small multiples of 1/8, on which arithmetic is exact; for integers, small integers
//   int$N n       small and extreme
//   $T t, int$N k to be written
struct Expression {
  std::string text;
  double ulps = 0;
  std::string result = "$T";
  std::string
      reference;  // what PoCL runs instead, where it lacks the function or departs from the specification
  // The widths that PoCL runs. If there are none, the expression treats each component as a scalar, and all
  // widths are compared with PoCL's scalars; its own vector forms of several functions are wrong.
  std::vector<unsigned> widths;
  std::string rounding;  // with which PoCL stores a half result, such as `_rtz`
};

// PoCL has no arithmetic on halves, so for `half` it works on floats and rounds the result.
void expect_same_as_pocl(const std::vector<Expression>& expressions, const std::vector<std::string>& types);

}  // namespace clmodel::testing
