#include "model/workload/expression.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <cmath>
#include <limits>

namespace clmodel {
namespace {

using Integer = std::int64_t;

struct Operator {
  std::string_view text;
  int precedence;
};
// Those of two characters come first, so that `<=` is not read as `<`.
constexpr std::array<Operator, 15> operators{{{"||", 1},
                                              {"&&", 2},
                                              {"==", 3},
                                              {"!=", 3},
                                              {"<=", 4},
                                              {">=", 4},
                                              {"<<", 5},
                                              {">>", 5},
                                              {"<", 4},
                                              {">", 4},
                                              {"+", 6},
                                              {"-", 6},
                                              {"*", 7},
                                              {"/", 7},
                                              {"%", 7}}};
constexpr int deepest_nesting = 100;

bool in_name(char c) { return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_'; }

template <class T>
Integer compare(std::string_view op, T a, T b) {
  if (op == "||") return a != 0 || b != 0;
  if (op == "&&") return a != 0 && b != 0;
  if (op == "!=") return a != b;
  return (op.front() == '<' && a < b) || (op.front() == '>' && a > b) || (op.back() == '=' && a == b);
}

class Evaluator {
 public:
  Evaluator(const Text& expression, const NameLookup& value_of)
      : expression_(expression), value_of_(value_of), rest_(expression.text) {}

  Number whole() {
    const Number value = binary(1);
    if (!rest_.empty()) unexpected("an operator");
    return value;
  }

 private:
  [[noreturn]] void fail(std::string_view cause) const {
    throw InputError(expression_.where, fmt::format("{} in '{:.200}'", cause, expression_.text));
  }

  [[noreturn]] void unexpected(std::string_view wanted) const {
    const std::string place = rest_.empty() ? "the end" : fmt::format("'{:.20}'", rest_);
    const bool is_power = rest_.starts_with('^') || rest_.starts_with('*');
    throw NotANumber(expression_.where,
                     fmt::format("expected {} at {} of '{:.200}'{}", wanted, place, expression_.text,
                                 is_power ? "; a power of two is written 1 << N" : ""));
  }

  bool accept(std::string_view token) {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\n"), rest_.size()));
    if (!rest_.starts_with(token)) return false;
    rest_.remove_prefix(token.size());
    return true;
  }

  void expect(std::string_view token) {
    if (!accept(token)) unexpected(fmt::format("'{}'", token));
  }

  Number binary(int lowest) {
    Number value = unary();
    for (;;) {
      accept("");
      const auto* op =
          std::ranges::find_if(operators, [&](const Operator& o) { return rest_.starts_with(o.text); });
      if (op == operators.end() || op->precedence < lowest) return value;
      accept(op->text);
      value = apply(*op, value, binary(op->precedence + 1));
    }
  }

  Number unary() {
    if (++depth_ > deepest_nesting) fail("too many levels of nesting");
    const Number value = operand();
    --depth_;
    return value;
  }

  Number operand() {
    if (accept("-")) return apply({"-", 6}, Integer{0}, unary());
    if (accept("+")) return unary();
    if (accept("!")) return Integer{to_double(unary()) == 0};
    if (accept("(")) {
      const Number value = binary(1);
      expect(")");
      return value;
    }
    if (rest_.find_first_of("0123456789.") == 0) return literal();
    const std::string name(rest_.begin(), std::ranges::find_if_not(rest_, in_name));
    if (name.empty()) unexpected("a number or a name");
    accept(name);
    return accept("(") ? call(name) : value_of_({name, expression_.where});
  }

  Number call(const std::string& name) {
    if (name != "min" && name != "max" && name != "round_up") {
      throw NotANumber(expression_.where,
                       fmt::format("unknown function '{}'; there are min, max and round_up", name));
    }
    const Number a = binary(1);
    expect(",");
    const Number b = binary(1);
    expect(")");
    if (name != "round_up") return (to_double(a) < to_double(b)) == (name == "min") ? a : b;
    const Number excess = apply({"%", 7}, a, b);
    const Number down = apply({"-", 6}, a, excess);
    return to_double(excess) > 0 ? apply({"+", 6}, down, b) : down;
  }

  Number literal() {
    const bool hex = accept("0x") || accept("0X");
    const char* begin = rest_.data();
    const char* end = begin + rest_.size();
    Integer integer = 0;
    double real = 0;
    const auto as_integer = std::from_chars(begin, end, integer, hex ? 16 : 10);
    const auto as_real = hex ? as_integer : std::from_chars(begin, end, real);
    const bool is_real = as_real.ptr > as_integer.ptr;
    const auto [stop, error] = is_real ? as_real : as_integer;
    if (error == std::errc::result_out_of_range) fail("overflow");
    if (error != std::errc{}) unexpected("a number");
    rest_ = {stop, end};
    rest_.remove_prefix(std::min(rest_.find_first_not_of(is_real ? "fF" : "uUlL"), rest_.size()));
    return is_real ? Number{real} : Number{integer};
  }

  [[nodiscard]] Number apply(Operator op, Number left, Number right) const {
    if ((op.text == "/" || op.text == "%") && to_double(right) == 0) fail("division by zero");
    const auto* a = std::get_if<Integer>(&left);
    const auto* b = std::get_if<Integer>(&right);
    const bool compares = op.precedence <= 4;
    if (a != nullptr && b != nullptr) return compares ? compare(op.text, *a, *b) : apply(op.text[0], *a, *b);
    if (compares) return compare(op.text, to_double(left), to_double(right));
    const double result = apply(op.text[0], to_double(left), to_double(right));
    if (!std::isfinite(result)) fail("overflow");
    return result;
  }

  [[nodiscard]] Integer apply(char op, Integer a, Integer b) const {
    Integer result = 0;
    bool overflows = false;
    if (op == '+')
      overflows = __builtin_add_overflow(a, b, &result);
    else if (op == '-')
      overflows = __builtin_sub_overflow(a, b, &result);
    else if (op == '*')
      overflows = __builtin_mul_overflow(a, b, &result);
    else if (op == '<')
      overflows = b < 0 || b > 62 || __builtin_mul_overflow(a, Integer{1} << b, &result);
    else if (op == '>' ? b < 0 || b > 63 : a == std::numeric_limits<Integer>::min() && b == -1)
      overflows = true;
    else
      result = op == '>' ? a >> b : op == '/' ? a / b : a % b;
    if (overflows) fail("overflow");
    return result;
  }

  [[nodiscard]] double apply(char op, double a, double b) const {
    switch (op) {
      case '+': return a + b;
      case '-': return a - b;
      case '*': return a * b;
      case '/': return a / b;
      case '%': return std::fmod(a, b);
      default: fail("a shift of a fraction");
    }
  }

  const Text& expression_;
  const NameLookup& value_of_;
  std::string_view rest_;
  int depth_ = 0;
};

}  // namespace

double to_double(Number number) {
  return std::visit([](auto value) { return static_cast<double>(value); }, number);
}

std::string to_string(Number number) {
  return std::visit([](auto value) { return fmt::to_string(value); }, number);
}

Number evaluate(const Text& expression, const NameLookup& value_of) {
  return Evaluator(expression, value_of).whole();
}

std::vector<std::string_view> names_in(std::string_view text) {
  std::vector<std::string_view> names;
  for (const auto* at = text.begin(); (at = std::find_if(at, text.end(), in_name)) != text.end();) {
    const auto* end = std::find_if_not(at, text.end(), in_name);
    if (std::isdigit(static_cast<unsigned char>(*at)) == 0) names.emplace_back(at, end);
    at = end;
  }
  return names;
}

}  // namespace clmodel
