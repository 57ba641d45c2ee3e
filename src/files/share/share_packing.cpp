#include "files/share/share_packing.hpp"

#include <zlib.h>

#include <algorithm>
#include <array>
#include <memory>
#include <new>

namespace yesterself {
namespace {

constexpr std::string_view kBase64Url =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// What levels are mostly made of. Every `ys1.` code refers to it, so it can never change.
constexpr std::string_view kShareDictionary =
    R"("author":"","seed":"wander":true"on":true"rate":0.5,"arc":true,"velocity":[)"
    R"( with the plate and the door. The first self stands on the lift, then the second takes the crate)"
    R"( through the gate to the core. One self holds the lever while the other waits for your past self.)"
    R"( What does the third loop need? Press {use} {jump} {warp} {timeline} in the pod to bring it home.)"
    R"({"type":"cannon","at":[{"type":"mover","id":"tram","at":["path":[[],"phase":0.5)"
    R"({"type":"button","at":[{"type":"scale","at":[],"other":[],"travel":{"type":"conveyor","at":[)"
    R"({"type":"timer","at":[","on_seconds":{"type":"bomb","at":[],"timeless":true},)"
    R"({"type":"crawler","at":[],"direction":"left"},"direction":"right"},{"type":"beacon","at":[)"
    R"({"type":"spring","at":[],"height":{"type":"lever","at":[],"signal":"c","seconds":)"
    R"({"type":"laser","at":[],"direction":"down","when":"b"},{"type":"crumble","at":[)"
    R"({"type":"gate","at":[],"pass":"live"},"pass":"past"},{"type":"lift","at":[","to":[],"speed":)"
    R"({"type":"stasis","at":[],"size":[1,2],"when":"!a"},{"type":"crate","id":"crate","at":[)"
    R"({"type":"sign","at":[],"text":"],"signal":"b","weight":2,"width":2},)"
    R"({"type":"door","at":[],"when":["a","b"],"when":"a"},{"type":"crate","at":[)"
    R"("theme":"echoes"theme":"weight"theme":"clockwork"theme":"stillness"theme":"paradox")"
    R"({"format":1,"rules":2,"level":{"format":1,"name":"The ","theme":"keepsakes","keepsakes":true,)"
    R"("par":3,"max_loops":4,"hints":["The ."],"map":["################################",)"
    R"("###......====H====....^^^^....##","#..............................#",)"
    R"("#.P..........................C.#","################################"],)"
    R"("things":[{"type":"plate","at":[],"signal":"a"},)";

const Bytef* zlibBytes(std::string_view bytes) {
  return reinterpret_cast<const Bytef*>(bytes.data());
}

void feed(z_stream& stream, std::string_view bytes) {
  stream.next_in = zlibBytes(bytes);
  stream.avail_in = static_cast<uInt>(bytes.size());
}

/// Lets `deflate` or `inflate` add one buffer's worth to `out`, and returns its status.
int pump(z_stream& stream, int (*work)(z_stream*, int), int flush, std::string& out) {
  std::array<char, 4096> buffer{};
  stream.next_out = reinterpret_cast<Bytef*>(buffer.data());
  stream.avail_out = static_cast<uInt>(buffer.size());
  const int status = work(&stream, flush);
  out.append(buffer.data(), buffer.size() - stream.avail_out);
  return status;
}

std::string toBase64Url(std::string_view bytes) {
  std::string text;
  unsigned bits = 0;
  unsigned count = 0;
  for (const char byte : bytes) {
    bits = (bits & 0xFFU) << 8U | static_cast<unsigned char>(byte);
    for (count += 8; count >= 6; count -= 6) {
      text += kBase64Url[bits >> (count - 6) & 63U];
    }
  }
  if (count > 0) {
    text += kBase64Url[bits << (6 - count) & 63U];
  }
  return text;
}

std::string fromBase64Url(std::string_view text) {
  std::string bytes;
  unsigned bits = 0;
  unsigned count = 0;
  for (const char letter : text) {
    const std::size_t value = kBase64Url.find(letter);
    if (value == std::string_view::npos) {
      continue;
    }
    bits = (bits & 0xFFU) << 6U | static_cast<unsigned>(value);
    count += 6;
    if (count >= 8) {
      count -= 8;
      bytes += static_cast<char>(bits >> count & 0xFFU);
    }
  }
  return bytes;
}

}  // namespace

std::string packed(std::string_view text, std::string_view numbers) {
  z_stream stream{};
  if (deflateInit(&stream, Z_BEST_COMPRESSION) != Z_OK) {
    throw std::bad_alloc();
  }
  const std::unique_ptr<z_stream, decltype(&deflateEnd)> ending(&stream, deflateEnd);
  deflateSetDictionary(&stream, zlibBytes(kShareDictionary),
                       static_cast<uInt>(kShareDictionary.size()));
  std::string bytes;
  const auto add = [&](std::string_view part, int flush) {
    feed(stream, part);
    do {
      pump(stream, deflate, flush, bytes);
    } while (stream.avail_out == 0);
  };
  add(text, numbers.empty() ? Z_NO_FLUSH : Z_BLOCK);
  add(numbers, Z_FINISH);
  std::string code = toBase64Url(bytes);
  // Chat programs leave punctuation at the end out of a link.
  return code.ends_with('-') || code.ends_with('_') ? code + 'A' : code;
}

std::size_t packedLength(std::string_view text) {
  return std::min(text.find_first_not_of(std::string(kBase64Url) + " \t\r\n"), text.size());
}

Unpacked unpacked(std::string_view code, std::size_t mostBytes) {
  if (code.size() > 2 * mostBytes) {
    return {{}, UnpackFault::tooLarge};
  }
  z_stream stream{};
  if (inflateInit(&stream) != Z_OK) {
    throw std::bad_alloc();
  }
  const std::unique_ptr<z_stream, decltype(&inflateEnd)> ending(&stream, inflateEnd);
  const std::string compressed = fromBase64Url(code.substr(0, packedLength(code)));
  feed(stream, compressed);
  Unpacked result;
  int status = Z_OK;
  while (status == Z_OK && result.bytes.size() <= mostBytes) {
    status = pump(stream, inflate, Z_NO_FLUSH, result.bytes);
    if (status == Z_NEED_DICT) {
      status = inflateSetDictionary(&stream, zlibBytes(kShareDictionary),
                                    static_cast<uInt>(kShareDictionary.size()));
    }
  }
  if (result.bytes.size() > mostBytes) {
    return {{}, UnpackFault::tooLarge};
  }
  if (status != Z_STREAM_END) {
    return {{}, status == Z_BUF_ERROR ? UnpackFault::cutOff : UnpackFault::damaged};
  }
  return result;
}

}  // namespace yesterself
