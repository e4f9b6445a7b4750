#include "validate/job/record.h"

#include <algorithm>
#include <cstdint>

#include "model/contents/contents.h"

namespace clmodel {
namespace {

constexpr std::string_view hex_digits = "0123456789abcdef";
constexpr std::string_view base64_digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

std::string checksum(std::string_view body) {
  std::string text = " #";
  const std::uint64_t hash = hash_of(body);
  for (int shift = 0; shift < 32; shift += 4) text += hex_digits[hash >> shift & 15];
  return text;
}

void append_escaped(std::string& line, std::string_view text) {
  const auto plain = [](char c) { return c > ' ' && c < 127 && c != '%'; };
  while (!text.empty()) {
    const std::size_t run = std::find_if_not(text.begin(), text.end(), plain) - text.begin();
    line += text.substr(0, run);
    if (run == text.size()) return;
    const auto byte = static_cast<unsigned char>(text[run]);
    line += {'%', hex_digits[byte >> 4], hex_digits[byte & 15]};
    text.remove_prefix(run + 1);
  }
}

std::string unescaped(std::string_view text) {
  std::string plain;
  for (std::size_t at = 0; (at = text.find('%')) != std::string_view::npos && at + 3 <= text.size();) {
    unsigned byte = 0;
    std::from_chars(text.data() + at + 1, text.data() + at + 3, byte, 16);
    (plain += text.substr(0, at)) += static_cast<char>(byte);
    text.remove_prefix(at + 3);
  }
  return plain += text;
}

}  // namespace

std::string Record::line() const {
  std::string text = kind;
  for (const auto& [key, field] : fields) append_escaped(text += ' ' + key + '=', field);
  text += checksum(text) + '\n';
  return text;
}

std::optional<Record> Record::parse(std::string_view line) {
  line = line.substr(0, line.find_last_not_of("\r\n ") + 1);
  if (line.starts_with("\xEF\xBB\xBF")) line.remove_prefix(3);
  const std::size_t end = line.rfind(" #");
  if (end == std::string_view::npos || line.substr(end) != checksum(line.substr(0, end))) return std::nullopt;
  std::size_t at = line.find(' ');
  Record record{std::string(line.substr(0, at))};
  while (at < end) {
    const std::string_view word = line.substr(at + 1, line.find(' ', at + 1) - at - 1);
    const std::size_t equals = word.find('=');
    record.fields.emplace_back(word.substr(0, equals), unescaped(word.substr(equals + 1)));
    at += word.size() + 1;
  }
  return record;
}

std::string encode_bytes(std::span<const std::byte> bytes) {
  std::string text((bytes.size() * 4 + 2) / 3, 'A');
  char* out = text.data();
  unsigned bits = 0;
  int count = 0;
  for (const std::byte byte : bytes) {
    bits = bits << 8 | std::to_integer<unsigned>(byte);
    for (count += 8; count >= 6; count -= 6) *out++ = base64_digits[bits >> (count - 6) & 63];
  }
  if (count > 0) *out = base64_digits[bits << (6 - count) & 63];
  return text;
}

void decode_bytes(std::string_view text, std::vector<std::byte>& appended_to) {
  static constexpr auto values = [] {
    std::array<std::uint8_t, 256> table{};
    for (std::uint8_t i = 0; i < 64; ++i) table[static_cast<unsigned char>(base64_digits[i])] = i;
    return table;
  }();
  const std::size_t before = appended_to.size();
  appended_to.resize(before + text.size() * 3 / 4);
  std::byte* out = appended_to.data() + before;
  unsigned bits = 0;
  int count = 0;
  for (const char digit : text) {
    bits = bits << 6 | values[static_cast<unsigned char>(digit)];
    count += 6;
    if (count < 8) continue;
    count -= 8;
    *out++ = static_cast<std::byte>(bits >> count);
  }
}

}  // namespace clmodel
