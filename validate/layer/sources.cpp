#include "validate/layer/sources.h"

#include <fstream>

#include "model/workload/options.h"
#include "validate/job/includes.h"
#include "validate/job/record.h"

namespace clmodel {
namespace {

Record record_of(const KernelSource& source) {
  return Record{"source"}.put("option", source.options).put("text", source.files.at(0).text);
}

std::shared_ptr<const Sources::Known> finished(KernelSource source) {
  const std::uint64_t hash = hash_of(record_of(source).line());
  return std::make_shared<const Sources::Known>(Sources::Known{std::move(source), hash});
}

}  // namespace

void Sources::created(cl_program program, std::string text) {
  programs_.erase(program);
  texts_[program] = std::move(text);
}

void Sources::loaded(cl_program program, std::shared_ptr<const Known> known) {
  texts_.erase(program);
  programs_[program] = std::move(known);
}

// Includes are read now, while the working directory and any temporary files are as the driver saw them.
void Sources::built(cl_program program, const char* options) {
  const auto text = texts_.find(program);
  if (text == texts_.end()) return;
  programs_[program] =
      finished(self_contained({{{"", text->second}}, option_words({options != nullptr ? options : ""}, {})}));
}

void Sources::linked(cl_program program, std::span<const cl_program> parts) {
  loaded(program, nullptr);
  KernelSource whole{{{}}};
  for (cl_program part : parts) {
    const auto known = of(part);
    if (!known) return;
    whole.files[0].text += known->source.files[0].text;
    whole.options.insert(whole.options.end(), known->source.options.begin(), known->source.options.end());
  }
  programs_[program] = finished(std::move(whole));
}

void Sources::remember_binary(cl_program program, std::span<const std::byte> binary) {
  const auto known = of(program);
  if (!known) return;
  const std::uint64_t hash = hash_of(binary);
  binaries_[hash] = known;
  if (!folder_.empty()) std::ofstream(folder_ / std::to_string(hash)) << record_of(known->source).line();
}

std::shared_ptr<const Sources::Known> Sources::of_binary(std::span<const std::byte> binary) {
  const std::uint64_t hash = hash_of(binary);
  if (binaries_.contains(hash)) return binaries_[hash];
  std::string line;
  if (!folder_.empty()) std::getline(std::ifstream(folder_ / std::to_string(hash)), line);
  const auto record = Record::parse(line);
  if (!record) return nullptr;
  return finished(
      {{{"", record->value<std::string>("text")}}, record->value<std::vector<std::string>>("option")});
}

std::shared_ptr<const Sources::Known> Sources::of(cl_program program) const {
  const auto found = programs_.find(program);
  return found == programs_.end() ? nullptr : found->second;
}

}  // namespace clmodel
