#include "model/files.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <iconv.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <system_error>

#include "model/error.h"

namespace clmodel {
namespace {

namespace fs = std::filesystem;
using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

[[noreturn]] void fail(const std::string& path, std::string_view action, int error) {
  throw InputError({path}, fmt::format("cannot {}: {}", action, std::generic_category().message(error)));
}

std::string read_at_most(const std::string& path, std::size_t megabytes) {
  const File file(std::fopen(path.c_str(), "rbe"), std::fclose);
  if (!file) fail(path, "read", errno);
  std::string bytes;
  std::array<char, 1 << 16> block;
  while (const std::size_t count = std::fread(block.data(), 1, block.size(), file.get())) {
    if (bytes.size() + count > megabytes << 20) {
      throw InputError({path}, fmt::format("the file is larger than the limit of {} MB", megabytes));
    }
    bytes.append(block.data(), count);
    if (count < block.size()) break;
  }
  if (std::ferror(file.get()) != 0) fail(path, "read", errno);
  return bytes;
}

std::string from_utf16(const std::string& path, std::string bytes) {
  std::string text(2 * bytes.size(), '\0');
  char* in = bytes.data();
  char* out = text.data();
  std::size_t in_left = bytes.size();
  std::size_t out_left = text.size();
  iconv_t converter = iconv_open("UTF-8", "UTF-16");
  iconv(converter, &in, &in_left, &out, &out_left);
  iconv_close(converter);
  if (in_left != 0) throw InputError({path}, "the file is damaged UTF-16; save it as UTF-8");
  text.resize(text.size() - out_left);
  return text;
}

// Holds back Ctrl-C and its kin, so that they cannot strand a temporary file.
class Uninterrupted {
 public:
  Uninterrupted() {
    sigset_t held;
    sigemptyset(&held);
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGXFSZ}) sigaddset(&held, signal);
    pthread_sigmask(SIG_BLOCK, &held, &before_);
  }
  ~Uninterrupted() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

 private:
  sigset_t before_{};
};

// Returns whether all the bytes reached the disk; errno says why not.
bool write_all(std::FILE* file, std::string_view bytes) {
  return std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size() && std::fflush(file) == 0 &&
         fsync(fileno(file)) == 0;
}

}  // namespace

std::string read_binary_file(const std::string& path) { return read_at_most(path, 4096); }

std::string read_text_file(const std::string& path) {
  std::string text = read_at_most(path, 256);
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) text = from_utf16(path, std::move(text));
  if (text.find('\0') != std::string::npos) {
    throw InputError({path}, "the file holds zero bytes, so it is not UTF-8 text");
  }
  std::size_t kept = 0;
  for (std::size_t i = text.starts_with("\xEF\xBB\xBF") ? 3 : 0; i < text.size(); ++i) {
    if (text[i] == '\r' && text[i + 1] == '\n') continue;
    text[kept++] = text[i] == '\r' ? '\n' : text[i];
  }
  text.resize(kept);
  return text;
}

void check_writable(const std::string& path, Existing existing) {
  std::error_code ignored;
  const auto status = fs::status(path, ignored);
  if (fs::exists(status) && !fs::is_regular_file(status)) {
    throw InputError({path}, "cannot write: it exists and is not an ordinary file");
  }
  if (existing == Existing::Refuse && fs::exists(status)) {
    throw InputError({path}, "already exists; choose another name, or pass --force to replace it");
  }
  if (access(fs::absolute(path, ignored).parent_path().c_str(), W_OK) != 0) fail(path, "write", errno);
}

void write_file(const std::string& path, std::string_view bytes, Existing existing) {
  check_writable(path, existing);
  const std::string target = fs::weakly_canonical(path);  // a symbolic link stays one
  const std::string temporary = fmt::format("{}.{}.tmp", target, gettid());
  const Uninterrupted uninterrupted;
  const File file(std::fopen(temporary.c_str(), "wbxe"), std::fclose);
  if (!file) fail(path, "write", errno);
  if (struct stat old{}; stat(target.c_str(), &old) == 0) fchmod(fileno(file.get()), old.st_mode);
  if (!write_all(file.get(), bytes) || std::rename(temporary.c_str(), target.c_str()) != 0) {
    const int error = errno;
    unlink(temporary.c_str());
    fail(path, "write", error);
  }
}

}  // namespace clmodel
