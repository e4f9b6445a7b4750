#include "cli/views/device_schema.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "model/device/device_file.h"
#include "model/device/device_key.h"

namespace clmodel {
namespace {

using Json = nlohmann::ordered_json;

Json closed_map(const Json& properties) {
  return {{"type", "object"}, {"additionalProperties", false}, {"properties", properties}};
}

Json reference(std::string_view name) { return {{"$ref", fmt::format("#/definitions/{}", name)}}; }

// The name of a kind of value, and its schema without marks.
std::pair<std::string, Json> kind_of(const DeviceKey& key) {
  const Json text = {{"type", "string"}};
  if (key.is_list()) return {"list", {{"type", {"array", "string"}}, {"items", text}}};
  if (key.unit() == Unit::Count) return {"count", {{"type", "integer"}, {"minimum", 0}}};
  if (key.unit() == Unit::Number) return {"number", {{"type", "number"}, {"minimum", 0}}};
  if (key.unit())
    return {"amount", {{"anyOf", {{{"type", "string"}, {"pattern", "^[0-9.]"}}, {{"const", 0}}}}}};
  if (key.words().empty()) return {"name", text};
  if (key.words().data() == names_of(true).data()) return {"truth", {{"type", "boolean"}}};
  const std::string_view name = key.field().name;
  return {std::string(name.substr(name.rfind('.') + 1)),
          {{"enum", std::vector(key.words().begin(), key.words().end())}}};
}

Json plain_or_marked(const Json& plain) {
  Json properties;
  Json one_basis = Json::array();
  for (const std::string_view basis : names_of(Basis{})) {
    properties[std::string(basis)] = plain;
    one_basis.push_back({{"required", Json::array({basis})}});
  }
  properties["range"] = {{"type", "array"}, {"items", plain}, {"minItems", 2}, {"maxItems", 2}};
  properties["source"] = properties["note"] = {{"type", "string"}};
  Json marked = closed_map(properties);
  marked["oneOf"] = one_basis;
  return {{"anyOf", {plain, marked}}};
}

}  // namespace

std::string device_schema() {
  Json definitions;
  Json sections;
  Json pipe;
  Json level;
  for (const DeviceKey& key : DeviceKey::all({.levels = {{.name = "level"}}})) {
    const Field& field = key.field();
    const auto [kind, plain] = kind_of(key);
    definitions["plain_" + kind] = plain;
    definitions[kind] = plain_or_marked(reference("plain_" + kind));
    const std::string name(field.name);
    const auto dot = name.find('.');
    Json& owner = field.scope == Scope::Pipe    ? pipe
                  : field.scope == Scope::Level ? level
                                                : sections[name.substr(0, dot)];
    Json& entry = owner[name.substr(dot + 1)] = reference(kind);
    entry["description"] =
        key.unit() ? fmt::format("{} ({})", field.meaning, unit_example(*key.unit())) : field.meaning;
  }
  definitions["pipe"] = closed_map(pipe);

  const Json text = {{"type", "string"}};
  Json top = {{"format", {{"const", device_format}}},
              {"extends", text},
              {"description", text},
              {"sources", {{"type", "object"}, {"additionalProperties", text}}},
              {"levels", {{"type", "object"}, {"additionalProperties", closed_map(level)}}}};
  Json pipes;
  for (const std::string_view name : names_of(OpClass{})) pipes[std::string(name)] = reference("pipe");
  top["pipes"] = closed_map(pipes);
  for (const auto& section : sections.items()) top[section.key()] = closed_map(section.value());

  Json schema = {{"$schema", "https://json-schema.org/draft/2019-09/schema"},
                 {"title", "clmodel device file"}};
  schema.update(closed_map(top));
  schema["definitions"] = definitions;
  return schema.dump(1) + '\n';
}

}  // namespace clmodel
