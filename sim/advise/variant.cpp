#include "sim/advise/variant.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <filesystem>
#include <set>

#include "sim/program/analysis.h"

namespace clmodel::advice {
namespace {

std::string place(const Location& where) {
  return fmt::format("{}:{}", std::filesystem::path(where.file).filename().string(), where.line);
}

}  // namespace

ObjectId Variant::object_named(const std::string& name) const {
  const auto found = std::ranges::find(program.objects, name, &MemoryObject::name);
  if (found == program.objects.end()) throw Illegal(name + " is not used");
  return found - program.objects.begin();
}

std::uint64_t Variant::bytes_of(ObjectId object) const {
  const MemoryObject& memory = program.objects[object];
  return memory.parameter == no_id ? memory.bytes : launch.arguments[memory.parameter].bytes;
}

void Variant::set_bytes(ObjectId local_array, std::uint64_t bytes) {
  MemoryObject& memory = program.objects[local_array];
  (memory.parameter == no_id ? memory.bytes : launch.arguments[memory.parameter].bytes) = bytes;
}

std::vector<SiteId> Variant::sites_of(ObjectId object) const {
  std::vector<SiteId> sites;
  for (SiteId site = 0; site < program.sites.size(); ++site) {
    if (program.sites[site].object == object) sites.push_back(site);
  }
  return sites;
}

std::string Variant::lines_of(const std::vector<SiteId>& sites) const {
  std::set<SourceLine> lines;
  for (const SiteId site : sites) lines.insert(program.values[program.sites[site].instruction].line);
  std::vector<std::string> places;
  std::uint32_t file = no_id;
  for (const SourceLine& line : lines) {
    places.push_back(line.file == file ? std::to_string(line.line) : place_of(line));
    file = line.file;
  }
  return fmt::format("{}", fmt::join(places, ", "));
}

std::string Variant::kernel_line() const { return place(program.signature.where); }
std::string Variant::place_of(SourceLine line) const { return place(program.locate(line)); }

void Variant::require_known_sites(ObjectId object) const {
  if (sites_of(object).empty()) throw Illegal(program.objects[object].name + " is not accessed directly");
  for (SiteId id = 0; id < program.sites.size(); ++id) {
    const Site& site = program.sites[id];
    if (site.object == no_id && may_touch(program, site, object)) {
      throw Illegal("the pointer at " + lines_of({id}) + " may point into several arrays");
    }
  }
}

void Variant::require_read_only(ObjectId object) const {
  const MemoryObject& memory = program.objects[object];
  const std::vector<bool> written = written_objects(program);
  if (written[object]) throw Illegal("the kernel writes " + memory.name);
  require_known_sites(object);
  for (const SiteId site : sites_of(object)) {
    if (program.sites[site].is_volatile) throw Illegal(memory.name + " is volatile");
  }
  if (memory.parameter == no_id) return;
  for (ObjectId id = 0; id < written.size(); ++id) {
    const MemoryObject& other = program.objects[id];
    if (written[id] && other.space == AddressSpace::Global &&
        launch.arguments[other.parameter].allocation == launch.arguments[memory.parameter].allocation) {
      throw Illegal(memory.name + " shares its buffer with " + other.name + ", which the kernel writes");
    }
  }
}

void Variant::pass_as_argument(ObjectId object, Contents contents) {
  MemoryObject& memory = program.objects[object];
  memory = {.name = memory.name,
            .space = memory.space,
            .parameter = static_cast<std::uint32_t>(launch.arguments.size()),
            .alignment = memory.alignment};
  program.signature.parameters.push_back({.name = memory.name,
                                          .kind = ParameterKind::Pointer,
                                          .space = memory.space,
                                          .size = 1,
                                          .members = {{Element::U8, 0}}});
  launch.signature = program.signature;
  launch.arguments.push_back({.allocation = launch.allocations.size(), .bytes = contents.bytes()});
  launch.allocations.push_back({.name = memory.name, .contents = std::move(contents)});
}

}  // namespace clmodel::advice
