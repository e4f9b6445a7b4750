#pragma once

#include <string>
#include <string_view>

namespace clmodel {

// Each of these throws InputError, naming the file and the cause.

std::string read_binary_file(const std::string& path);

// UTF-8 without a byte order mark, with lines that end in \n. Files of over 256 MB are refused.
std::string read_text_file(const std::string& path);

enum class Existing { Refuse, Replace };

// Lets a long job fail before it starts, for the reasons that write_file would give at its end.
void check_writable(const std::string& path, Existing existing);

// Leaves either the whole new file or what was there before.
void write_file(const std::string& path, std::string_view bytes, Existing existing = Existing::Refuse);

}  // namespace clmodel
