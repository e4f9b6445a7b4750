#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "sim/advise/changes.h"
#include "sim/program/analysis.h"

namespace clmodel::advice {
namespace {

constexpr std::size_t most_arrays = 4;

const Parameter* parameter_of(const Program& program, ObjectId object) {
  const std::uint32_t index = program.objects[object].parameter;
  return index == no_id ? nullptr : &program.signature.parameters[index];
}

double sum_over(const LaunchReport& report, const std::string& array, double AccessReport::* figure) {
  double sum = 0;
  for (const AccessReport& access : report.accesses) sum += access.object == array ? access.*figure : 0;
  return sum;
}

// The buffers and tables that the kernel reads, the costliest first.
std::vector<ObjectId> arrays_read(const Program& program, const LaunchReport& report) {
  std::vector<ObjectId> arrays;
  for (ObjectId object = 0; object < program.objects.size(); ++object) {
    const AddressSpace space = program.objects[object].space;
    const bool read = std::ranges::any_of(program.sites, [&](const Site& site) {
      return site.object == object && program.values[site.instruction].opcode == Opcode::Load;
    });
    if (read && (space == AddressSpace::Global || space == AddressSpace::Constant)) arrays.push_back(object);
  }
  std::ranges::sort(arrays, {}, [&](ObjectId object) {
    return std::pair(-sum_over(report, program.objects[object].name, &AccessReport::share), object);
  });
  return arrays;
}

class Catalogue {
 public:
  Catalogue(const Variant& written, const LaunchReport& report, const Context& context)
      : written_(written), program_(written.program), report_(report), context_(context) {}

  std::vector<Placement> list() {
    const std::vector<bool> written = written_objects(program_);
    std::vector<std::string> reused;
    std::size_t moved = 0;
    for (const ObjectId object : arrays_read(program_, report_)) {
      if (written[object]) {
        add(object, "elsewhere", make_restrict);  // to say why not
      } else if (moved++ < most_arrays) {
        add_moves(object);
        if (is_reused(object)) reused.push_back(program_.objects[object].name);
      } else {
        add_restrict(object);
      }
    }
    std::ranges::sort(reused);
    if (reused.size() > 1) add_stage(reused);
    add_local_changes();
    return std::move(placements_);
  }

 private:
  template <class Move>
  void add(ObjectId object, const std::string& how, Move move) {
    const std::string& name = program_.objects[object].name;
    placements_.push_back(
        {name + " " + how, {name}, [=](Variant& variant) { move(variant, variant.object_named(name)); }});
  }

  void add_restrict(ObjectId object) {
    if (program_.objects[object].space == AddressSpace::Constant) {
      add(object, "in global", move_to_global);
    } else if (!parameter_of(program_, object)->is_restrict) {
      add(object, "const restrict", make_restrict);
    }
  }

  void add_moves(ObjectId object) {
    const Device& device = context_.device;
    add_restrict(object);
    if (program_.objects[object].space == AddressSpace::Global) {
      add(object, "in constant",
          [&device](Variant& variant, ObjectId id) { move_to_constant(variant, id, device); });
    }
    if (parameter_of(program_, object) != nullptr) {
      add(object, "in image",
          [&device](Variant& variant, ObjectId id) { move_to_image(variant, id, device); });
    }
    add_stage({program_.objects[object].name});
  }

  void add_stage(const std::vector<std::string>& names) {
    placements_.push_back({fmt::format("{} in local", fmt::join(names, " and ")), names,
                           [names, context = context_](Variant& variant) {
                             std::vector<ObjectId> objects(names.size());
                             std::ranges::transform(names, objects.begin(), [&](const std::string& name) {
                               return variant.object_named(name);
                             });
                             stage_in_local(variant, objects, context.device, context.compiler);
                           }});
  }

  void add_local_changes() {
    std::vector<std::string> arrays;
    for (ObjectId object = 0; object < program_.objects.size(); ++object) {
      const MemoryObject& array = program_.objects[object];
      if (array.space != AddressSpace::Local) continue;
      arrays.push_back(array.name);
      if (sum_over(report_, array.name, &AccessReport::conflict_passes) > 0) {
        add(object, "padded", [&device = context_.device](Variant& variant, ObjectId id) {
          pad_local_array(variant, id, device);
        });
      }
    }
    if (!arrays.empty()) placements_.push_back({"no local stage", arrays, drop_local_stages});
  }

  [[nodiscard]] bool is_reused(ObjectId object) const {
    return sum_over(report_, program_.objects[object].name, &AccessReport::useful_bytes) >
           2.0 * written_.bytes_of(object);
  }

  const Variant& written_;
  const Program& program_;
  const LaunchReport& report_;
  Context context_;
  std::vector<Placement> placements_;
};

}  // namespace

std::vector<Placement> placements_for(const Variant& written, const LaunchReport& report,
                                      const Context& context) {
  return Catalogue(written, report, context).list();
}

}  // namespace clmodel::advice
