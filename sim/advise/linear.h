#pragma once

#include <map>
#include <optional>

#include "sim/advise/editor.h"
#include "sim/advise/variant.h"

namespace clmodel::advice {

// A constant plus multiples of integer values.
struct Linear {
  std::map<ValueId, std::int64_t> terms;
  std::int64_t constant = 0;

  static Linear of(ValueId value) { return {{{value, 1}}}; }
  static Linear number(std::int64_t value) { return {{}, value}; }

  [[nodiscard]] std::int64_t factor_of(ValueId value) const;
  [[nodiscard]] std::int64_t common_divisor() const;  // of the factors and the constant; 0 if all are 0

  bool operator==(const Linear&) const = default;
  Linear operator+(const Linear& other) const;
  Linear operator-(const Linear& other) const { return *this + other * -1; }
  Linear operator*(std::int64_t factor) const;
  Linear operator/(std::int64_t divisor) const;  // which divides it
};

// Takes indices and addresses apart, and puts them together again, for one launch: scalar arguments and sizes
// count as constants. A global id becomes a group id and a local id, and a loop's counter a count of its
// iterations. Like a compiler, it assumes that indices do not overflow.
class Algebra {
 public:
  explicit Algebra(Variant& variant) : variant_(variant), editor_(variant.program) {}

  [[nodiscard]] Editor& editor() { return editor_; }
  [[nodiscard]] Variant& variant() const { return variant_; }
  [[nodiscard]] bool is_work_item(ValueId value, WorkItemQuery query) const;
  [[nodiscard]] unsigned dimension_of(ValueId work_item) const;

  // Whether it is made of ids and counts of iterations alone.
  [[nodiscard]] bool is_regular(const Linear& form) const;

  Linear form_of(ValueId integer);
  Linear offset_of(SiteId site);  // in bytes from the start of its object

  // Takes off a clamp to the range from 0 to `size` - 1, or to either end of it.
  Linear unclamped(const Linear& index, std::int64_t size);

  ValueId emit(const Linear& form);  // of index_type
  ValueId emit_address(ObjectId object, const Linear& offset);
  // Makes the site access this place.
  void redirect(SiteId site, ObjectId object, const Linear& offset);

 private:
  std::optional<Linear> take_apart(ValueId id);
  std::optional<Linear> leaf(const Instruction& value);
  std::optional<Linear> induction(ValueId phi);
  std::optional<Linear> join(ValueId phi);
  ValueId common_operand(ValueId phi);
  [[nodiscard]] bool has_pointer(const Linear& form) const;

  Variant& variant_;
  Editor editor_;
  std::map<ValueId, Linear> forms_;
};

}  // namespace clmodel::advice
