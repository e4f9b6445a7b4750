#include "validate/fit/dial.h"

#include <algorithm>
#include <cmath>

namespace clmodel::fitting {

Dial::Dial(const Device& device, const Unknown& unknown)
    : key_(device, unknown.key), traits_(unknown.traits), clock_(device.compute.clock) {
  const Unit unit = *key_.unit();
  sign_ = unit == Unit::Bandwidth || unit == Unit::Rate || unit == Unit::Size ? -1 : 1;
  const Search wide = sign_ < 0 ? Search{1e-6, 0, 1e6} : Search{0.05, 0, 1e8};
  const Search search = unknown.search.value_or(wide);
  // Slopes are taken a little beyond the dear end.
  const Bounds& bounds = key_.field().bounds;
  const double low = std::max({search.low, bounds.low * (sign_ < 0 ? 1.1 : 1), 1e-6});
  const double high = std::max(low, std::min(search.high, bounds.high / 1.1));
  cheapest_ = sign_ * std::log(sign_ > 0 ? low : high);
  dearest_ = sign_ * std::log(sign_ > 0 ? high : low);
  if (unknown.search) start_ = sign_ * std::log(std::clamp(search.start, low, high));
}

double Dial::cost(const Device& device) const {
  const double value = at_clock(key_.amount(device), *key_.unit(), clock_);
  return value > 0 ? std::clamp(sign_ * std::log(value), cheapest_, dearest_) : cheapest_;
}

Amount Dial::amount_at(double cost) const {
  const double value = std::exp(sign_ * cost);
  const Amount amount = has(Timed) ? Amount{.timed = value * std::pow(clock_.value, -sign_)} : Amount{value};
  if (key_.unit() != Unit::Size) return rounded(amount, *key_.unit());
  // A size is written in whole KB or MB where that changes it by under 1%.
  const double grain = std::exp2(std::max(0.0, std::floor(std::log2(value)) - 7));
  return {std::round(value / grain) * grain};
}

void Dial::set(Device& device, double cost) const { key_.set(device, amount_at(cost)); }

double Dial::rounded_cost(double cost) const {
  const double value = std::exp(sign_ * cost);
  const double below = std::exp2(std::floor(std::log2(value)));
  const double part = value / below;
  return sign_ * std::log(below * (part < 1.22 ? 1 : part < 1.73 ? 1.5 : 2));
}

std::pair<Amount, Amount> Dial::range(double one_cost, double another) const {
  const auto at = [&](double cost) { return amount_at(std::clamp(cost, cheapest_, dearest_)); };
  return sign_ * one_cost < sign_ * another ? std::pair(at(one_cost), at(another))
                                            : std::pair(at(another), at(one_cost));
}

}  // namespace clmodel::fitting
