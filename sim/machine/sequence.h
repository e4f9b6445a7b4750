#pragma once

namespace clmodel {

// Instructions for one component.
struct Sequence {
  float floating = 0;  // of the operand's precision
  float integer = 0;
  float multiply = 0;
  float convert = 0;
  float special = 0;
  float long_multiply = 0;  // with a 64-bit result, which takes the multiplier twice as long
  float other = 0;          // moves and branches
  float chain = 0;          // as in MathCost
  bool serial = false;      // it has branches, so nothing around it overlaps it
};

}  // namespace clmodel
