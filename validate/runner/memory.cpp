#include "validate/runner/memory.h"

#include <algorithm>
#include <thread>

#ifdef CL_VERSION_1_2
#pragma weak clCreateImage  // an OpenCL 1.1 library lacks it
#endif

namespace clmodel {
namespace {

constexpr std::size_t origin[3]{};
constexpr std::size_t megabyte = 1 << 20;
constexpr std::size_t staging_bytes = 32 * megabyte;

void generate_on_all_cores(const Contents& contents, std::uint64_t offset, std::span<std::byte> out) {
  const std::size_t cores = std::max(1U, std::thread::hardware_concurrency());
  const std::size_t share = (out.size() / cores / megabyte + 1) * megabyte;
  std::vector<std::thread> threads;
  for (std::size_t at = share; at < out.size(); at += share) {
    threads.emplace_back(
        [&, at] { generate(contents, offset + at, out.subspan(at, std::min(share, out.size() - at))); });
  }
  generate(contents, offset, out.first(std::min(share, out.size())));
  for (std::thread& thread : threads) thread.join();
}

cl_mem create_image(cl_context context, cl_mem_flags flags, const ImageShape& shape,
                    [[maybe_unused]] cl_mem backing) {
  const cl_image_format format{static_cast<cl_channel_order>(shape.order),
                               static_cast<cl_channel_type>(shape.type)};
  const auto [width, height, depth] = shape.size;
  const char* doing = "making an image";
  if (shape.kind == ImageKind::Image2D)
    return create(doing, clCreateImage2D, context, flags, &format, width, height, 0, nullptr);
  if (shape.kind == ImageKind::Image3D) {
    return create(doing, clCreateImage3D, context, flags, &format, width, height, depth, 0, 0, nullptr);
  }
#ifdef CL_VERSION_1_2
  constexpr cl_mem_object_type types[] = {CL_MEM_OBJECT_IMAGE1D, CL_MEM_OBJECT_IMAGE1D_BUFFER,
                                          CL_MEM_OBJECT_IMAGE1D_ARRAY, CL_MEM_OBJECT_IMAGE2D,
                                          CL_MEM_OBJECT_IMAGE2D_ARRAY};
  cl_image_desc description{types[static_cast<std::size_t>(shape.kind)], width, height, 1,
                            shape.kind == ImageKind::Image1DArray ? height : depth};
  description.buffer = backing;
  if (clCreateImage != nullptr)
    return create(doing, clCreateImage, context, flags, &format, &description, nullptr);
#endif
  throw TaskError(TaskOutcome::Refused, "this kind of image needs OpenCL 1.2");
}

}  // namespace

DeviceMemory::DeviceMemory(const Session& session, const Allocation& allocation, bool writable)
    : session_(&session), bytes_(allocation.contents.bytes()), image_(allocation.image), writable_(writable) {
  cl_context context = session.context.get();
  if (!image_ || image_->kind == ImageKind::Image1DBuffer) {
    (image_ ? backing_ : handle_)
        .reset(create("making a buffer", clCreateBuffer, context, CL_MEM_READ_WRITE, bytes_, nullptr));
  }
  if (!image_) return;
  std::copy(image_->size.begin(), image_->size.end(), region_.begin());
  handle_.reset(
      create_image(context, writable ? CL_MEM_READ_WRITE : CL_MEM_READ_ONLY, *image_, backing_.get()));
}

bool DeviceMemory::suits(const Allocation& allocation, bool writable) const {
  return bytes_ == allocation.contents.bytes() && image_ == allocation.image &&
         (!image_ || writable == writable_);
}

void DeviceMemory::fill(const Contents& contents, std::vector<std::byte>& staging) const {
  // What repeats is sent once and then doubled on the device, as OpenCL 1.1 has no clEnqueueFillBuffer.
  std::size_t period = contents.fill == Fill::Constant ? megabyte
                       : contents.data                 ? contents.data->size()
                                                       : bytes_;
  if (image_ || period > bytes_ || period % size_of(contents.element) != 0) period = bytes_;
  const std::size_t part = image_ ? bytes_ : std::min(period, staging_bytes);
  if (staging.size() < part) staging.resize(part);
  cl_command_queue queue = session_->queue.get();
  for (std::size_t at = 0; at < period; at += part) {
    const std::size_t size = std::min(part, period - at);
    generate_on_all_cores(contents, at, std::span(staging).first(size));
    if (image_)
      write(staging.data());
    else
      check(clEnqueueWriteBuffer(queue, handle(), CL_TRUE, at, size, staging.data(), 0, nullptr, nullptr),
            "filling a buffer");
  }
  for (std::size_t done = period; done < bytes_; done += std::min(done, bytes_ - done)) {
    check(clEnqueueCopyBuffer(queue, handle(), handle(), 0, done, std::min(done, bytes_ - done), 0, nullptr,
                              nullptr),
          "filling a buffer");
  }
}

Owned<cl_event> DeviceMemory::write(const std::byte* from) const {
  cl_command_queue queue = session_->queue.get();
  cl_event event = nullptr;
  check(image_ ? clEnqueueWriteImage(queue, handle(), CL_TRUE, origin, region_.data(), 0, 0, from, 0, nullptr,
                                     &event)
               : clEnqueueWriteBuffer(queue, handle(), CL_TRUE, 0, bytes_, from, 0, nullptr, &event),
        "sending data");
  return Owned<cl_event>(event);
}

Owned<cl_event> DeviceMemory::read(std::byte* to) const {
  cl_command_queue queue = session_->queue.get();
  cl_event event = nullptr;
  check(image_ ? clEnqueueReadImage(queue, handle(), CL_TRUE, origin, region_.data(), 0, 0, to, 0, nullptr,
                                    &event)
               : clEnqueueReadBuffer(queue, handle(), CL_TRUE, 0, bytes_, to, 0, nullptr, &event),
        "fetching data");
  return Owned<cl_event>(event);
}

Owned<cl_event> DeviceMemory::copy_from(const DeviceMemory& source) const {
  cl_command_queue queue = session_->queue.get();
  cl_mem from = source.handle();
  const std::size_t* region = (image_ ? region_ : source.region_).data();
  cl_event event = nullptr;
  const auto enqueue = [&] {
    if (image_ && source.image_)
      return clEnqueueCopyImage(queue, from, handle(), origin, origin, region, 0, nullptr, &event);
    if (image_)
      return clEnqueueCopyBufferToImage(queue, from, handle(), 0, origin, region, 0, nullptr, &event);
    if (source.image_)
      return clEnqueueCopyImageToBuffer(queue, from, handle(), origin, region, 0, 0, nullptr, &event);
    return clEnqueueCopyBuffer(queue, from, handle(), 0, 0, bytes_, 0, nullptr, &event);
  };
  check(enqueue(), "copying data");
  return Owned<cl_event>(event);
}

void MemoryPool::begin_task(std::uint64_t bytes) {
  constexpr std::size_t most_entries = 64;
  const std::uint64_t room =
      std::min(session_.info.number("CL_DEVICE_GLOBAL_MEM_SIZE") / 4, std::uint64_t{8} << 30);
  for (Entry& entry : entries_) {
    entry.claimed = false;
    bytes += entry.memory.bytes();
  }
  while (!entries_.empty() && (bytes > room || entries_.size() > most_entries)) {
    bytes -= entries_.front().memory.bytes();
    entries_.pop_front();
  }
}

const DeviceMemory& MemoryPool::claim(const Allocation& allocation, bool writable) {
  const auto find = [&](const std::optional<Contents>& holds) {
    return std::find_if(entries_.begin(), entries_.end(), [&](const Entry& entry) {
      return !entry.claimed && entry.holds == holds && entry.memory.suits(allocation, writable);
    });
  };
  auto entry = find(allocation.contents);
  if (entry == entries_.end()) {
    entry = find(std::nullopt);
    if (entry == entries_.end())
      entry = entries_.insert(entry, {DeviceMemory(session_, allocation, writable)});
    entry->memory.fill(allocation.contents, staging_);
  }
  entries_.splice(entries_.end(), entries_, entry);
  entry->claimed = true;
  entry->holds = writable ? std::nullopt : std::optional(allocation.contents);
  return entry->memory;
}

}  // namespace clmodel
