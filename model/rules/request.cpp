#include "model/rules/request.h"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>

namespace clmodel {
namespace {

using Lanes = std::span<const std::int64_t>;

// Finds the values that repeat among the few hundred of one request.
class SmallSet {
 public:
  void clear() {
    if (++stamp_ == 0) slots_.fill({}), stamp_ = 1;
    size_ = 0;
  }
  // The value's position in order of first appearance; `size()` grows if it is new.
  unsigned insert(std::int64_t value) {
    for (auto at = (static_cast<std::uint64_t>(value) * 0x9E3779B97F4A7C15ULL) >> (64 - bits);; ++at) {
      Slot& slot = slots_[at % slots_.size()];
      if (slot.stamp != stamp_) {
        if (size_ == slots_.size() / 2) return size_ - 1;
        slot = {value, stamp_, size_++};
      }
      if (slot.value == value) return slot.position;
    }
  }
  [[nodiscard]] unsigned size() const { return size_; }

 private:
  static constexpr unsigned bits = 11;
  struct Slot {
    std::int64_t value;
    unsigned stamp;
    unsigned position;
  };
  std::array<Slot, 1U << bits> slots_{};
  unsigned stamp_ = 0;
  unsigned size_ = 0;
};

SmallSet& empty_set() {
  thread_local SmallSet set;
  set.clear();
  return set;
}

unsigned divide_up(unsigned a, unsigned b) { return (a + b - 1) / b; }

template <class Visit>
void for_each_batch(Lanes lanes, std::size_t size, Visit visit) {
  for (std::size_t at = 0; at < lanes.size(); at += size) {
    visit(lanes.subspan(at, std::min(size, lanes.size() - at)));
  }
}

struct BankLoad {
  unsigned fullest = 0;
  unsigned words = 0;
};

BankLoad load_banks(const Geometry& level, Lanes lanes, unsigned bytes, bool share_words) {
  std::array<std::uint16_t, 256> depth;
  const unsigned banks = std::min<unsigned>(level.banks, depth.size());
  std::fill_n(depth.begin(), banks, 0);
  SmallSet& seen = empty_set();
  BankLoad load;
  for (const std::int64_t address : lanes) {
    if (address == idle_lane) continue;
    for (auto word = address >> level.bank_shift; word <= (address + bytes - 1) >> level.bank_shift; ++word) {
      if (share_words && seen.insert(word) < load.words) continue;
      ++load.words;
      load.fullest = std::max<unsigned>(load.fullest, ++depth[word & (banks - 1)]);
    }
  }
  return load;
}

// Whether neighbouring lanes read the same address in pairs, which lets one wide result serve both.
bool paired(Lanes lanes) {
  return std::ranges::any_of(std::array{1U, 2U}, [&](unsigned partner) {
    for (unsigned lane = 0; lane < lanes.size(); ++lane) {
      const std::int64_t other = (lane ^ partner) < lanes.size() ? lanes[lane ^ partner] : idle_lane;
      if (lanes[lane] != other && lanes[lane] != idle_lane && other != idle_lane) return false;
    }
    return true;
  });
}

// `apart` says that no two lanes are on one word, which saves looking for those that are.
void add_bank_passes(const Geometry& level, Lanes lanes, unsigned bytes, Direction direction, bool apart,
                     RequestCost& cost) {
  const unsigned row_bytes = level.banks << level.bank_shift;
  const bool share_words = direction != Direction::Atomic && level.broadcast && !apart;
  std::size_t at_once = lanes.size();
  if (bytes > (1U << level.bank_shift)) {
    at_once = std::max(1U, row_bytes / bytes) *
              (direction == Direction::Read && level.pairs_lanes && paired(lanes) ? 2 : 1);
  }
  for_each_batch(lanes, at_once, [&](Lanes batch) {
    const BankLoad load = load_banks(level, batch, bytes, share_words);
    cost.passes += load.fullest;
    cost.least_passes += divide_up(load.words, level.banks);
    cost.port_bytes = std::min(cost.port_bytes + load.fullest * row_bytes, 0xFFFFU);
  });
}

// Each line of texels lies across all the banks.
unsigned count_texel_passes(Geometry level, Lanes lanes, unsigned bytes) {
  level.banks = 1U << (level.line_shift - level.bank_shift);
  unsigned passes = 0;
  for_each_batch(lanes, level.texel_lanes,
                 [&](Lanes batch) { passes += load_banks(level, batch, bytes, true).fullest; });
  return passes;
}

unsigned count_addresses(Lanes lanes) {
  SmallSet& seen = empty_set();
  for (const std::int64_t address : lanes) {
    if (address != idle_lane) seen.insert(address);
  }
  return seen.size();
}

// The words of a sector are updated at once, but lanes on one address take turns.
unsigned count_collisions(const Geometry& level, Lanes lanes) {
  std::array<std::uint8_t, widest_warp> sharers{}, turn{}, most{};
  SmallSet& seen = empty_set();
  for (std::size_t lane = 0; lane < lanes.size(); ++lane) {
    if (lanes[lane] != idle_lane) turn[lane] = ++sharers[seen.insert(lanes[lane])];
  }
  seen.clear();
  for (std::size_t lane = 0; lane < lanes.size(); ++lane) {
    if (lanes[lane] == idle_lane) continue;
    std::uint8_t& of_sector = most[seen.insert(level.tagged ? lanes[lane] >> level.sector_shift : 0)];
    of_sector = std::max(of_sector, turn[lane]);
  }
  return std::accumulate(most.begin(), most.end(), 0U);
}

// Returns whether any line is touched twice.
bool append_lines(const Geometry& level, Lanes lanes, unsigned bytes, std::vector<LineTouch>& lines) {
  const std::size_t first = lines.size();
  const unsigned sector_shift = level.sector_shift, sectors_shift = level.line_shift - sector_shift;
  SmallSet& seen = empty_set();
  std::int64_t previous = idle_lane;
  std::size_t touches = 0;
  for (const std::int64_t address : lanes) {
    if (address == idle_lane) continue;
    const std::int64_t last = (address + bytes - 1) >> sector_shift;
    for (auto sector = address >> sector_shift; sector <= last; previous = sector++, ++touches) {
      if (sector == previous) continue;
      const std::uint64_t bit = std::uint64_t{1} << (sector & ((1 << sectors_shift) - 1));
      if (const std::size_t at = first + seen.insert(sector >> sectors_shift); at == lines.size()) {
        lines.emplace_back() = {sector >> sectors_shift, bit};  // push_back stalls on its temporary
      } else {
        lines[at].sectors |= bit;
      }
    }
  }
  return touches != lines.size() - first;
}

unsigned shift_of(Bytes power_of_two) { return std::countr_zero(power_of_two.value); }

}  // namespace

Geometry Geometry::of(const MemoryLevel& level) {
  const unsigned line_shift = shift_of(level.line);
  return {.line_shift = line_shift,
          .sector_shift = std::max(shift_of(sector_of(level)) + 6, line_shift) - 6,
          .banks = level.banks,
          .bank_shift = shift_of(level.bank_width),
          .lanes_together = level.lanes_together,
          .broadcast = level.broadcast,
          .pairs_lanes = level.pairs_lanes,
          .single_address = level.single_address,
          .tagged = level.kind != LevelKind::Scratchpad};
}

Geometry Geometry::for_texels(const Texture& texture, bool float_coordinates) const {
  Geometry level = *this;
  level.banks = 0;
  level.lanes_together = texture.lanes_together;
  if (texture.bank_width.value == 0) return level;
  level.bank_shift = std::min(shift_of(texture.bank_width), line_shift);
  level.texel_lanes = texture.lanes_together * (float_coordinates ? 1 : texture.float_coordinates);
  return level;
}

RequestCost price_request(const Geometry& level, Lanes addresses, unsigned bytes, Direction direction,
                          std::vector<LineTouch>& lines) {
  RequestCost cost;
  cost.lanes = addresses.size() - std::ranges::count(addresses, idle_lane);
  if (cost.lanes == 0) return cost;
  const std::size_t first_line = lines.size();
  const std::size_t together = level.lanes_together != 0 ? level.lanes_together : addresses.size();
  for_each_batch(addresses, together, [&](Lanes lanes) {
    const std::size_t before = lines.size();
    const bool share_lines = !level.tagged || append_lines(level, lanes, bytes, lines);
    cost.lookups += lines.size() - before;
    if (level.banks != 0)
      return add_bank_passes(level, lanes, bytes, direction,
                             !share_lines && level.bank_shift <= level.line_shift, cost);
    const unsigned distinct = count_addresses(lanes);
    cost.port_bytes += distinct * bytes;
    cost.passes +=
        level.single_address ? distinct : std::max<std::size_t>(lines.size() - before, distinct != 0);
    cost.least_passes +=
        level.single_address ? distinct != 0 : divide_up(distinct * bytes, 1U << level.line_shift);
  });
  if (level.banks == 0) cost.lookups = cost.passes;
  if (level.texel_lanes != 0) cost.texel_passes = count_texel_passes(level, addresses, bytes);
  if (direction == Direction::Atomic) cost.collisions = count_collisions(level, addresses);
  for (std::size_t i = first_line; i < lines.size(); ++i) cost.sectors += std::popcount(lines[i].sectors);
  return cost;
}

Tiling::Tiling(unsigned texel_shift, unsigned row_shift, unsigned rows, unsigned line_shift,
               Bytes sector_width)
    : row_shift_(row_shift), width_shift_(texel_shift) {
  // Morton order: address bits come from x and y in turn, while the image has any.
  std::vector<unsigned> column_bits, row_bits;
  for (unsigned bit = texel_shift; bit < line_shift; ++bit) {
    const bool has_rows = (1U << height_shift_) < rows, has_columns = width_shift_ < row_shift;
    const bool rows_turn = sector_width.value == 0
                               ? row_bits.size() < column_bits.size()
                               : (1U << width_shift_) >= (sector_width.value << row_bits.size());
    if (has_rows && (!has_columns || rows_turn)) {
      row_bits.push_back(bit), ++height_shift_;
    } else if (has_columns) {
      column_bits.push_back(bit), ++width_shift_;
    }
  }
  column_bits.insert(column_bits.end(), row_bits.begin(), row_bits.end());
  within_.resize(std::size_t{1} << (width_shift_ + height_shift_));
  for (unsigned index = 0; index < within_.size(); ++index) {
    for (unsigned i = 0; i < column_bits.size(); ++i) {
      within_[index] |= ((index >> (texel_shift + i)) & 1) << column_bits[i];
    }
  }
}

}  // namespace clmodel
