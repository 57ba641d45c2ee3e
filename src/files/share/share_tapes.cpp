#include "files/share/share_tapes.hpp"

#include <fmt/format.h>

#include <cstdint>
#include <iterator>
#include <utility>

namespace yesterself {
namespace {

constexpr unsigned kMoreFollows = 0x80;
constexpr unsigned kWidestNumber = 28;  // Bits.

/// Seven bits a byte, the lowest first.
void putNumber(std::string& bytes, std::size_t number) {
  for (; number >= kMoreFollows; number >>= 7U) {
    bytes += static_cast<char>((number & 0x7FU) | kMoreFollows);
  }
  bytes += static_cast<char>(number);
}

/// 0, -1, 1, -2 and so on count up from 0.
void putSigned(std::string& bytes, int number) {
  putNumber(bytes, static_cast<std::size_t>(number < 0 ? -2 * number - 1 : 2 * number));
}

class TapeDecoder {
 public:
  TapeDecoder(std::string_view bytes, std::size_t mostBytes)
      : rest_(bytes), mostBytes_(mostBytes) {}

  Unpacked run() && {
    add("[");
    for (bool first = true; !rest_.empty() && !result_.fault; first = false) {
      add("{}{{\"keys\":", first ? "" : ",");
      addList(&TapeDecoder::addPress);
      add(",\"clicks\":");
      addList(&TapeDecoder::addClick);
      add("}}");
    }
    add("]");
    return std::move(result_);
  }

 private:
  template <class... Values>
  void add(fmt::format_string<Values...> pattern, Values&&... values) {
    fmt::format_to(std::back_inserter(result_.bytes), pattern, std::forward<Values>(values)...);
    if (result_.bytes.size() > mostBytes_) {
      result_.fault = UnpackFault::tooLarge;
    }
  }

  void addList(void (TapeDecoder::*addItem)()) {
    tick_ = 0;
    add("[");
    const std::int64_t count = number();
    for (std::int64_t item = 0; item < count && !result_.fault; ++item) {
      add("{}", item == 0 ? "" : ",");
      (this->*addItem)();
    }
    add("]");
  }

  void addPress() {
    const auto key = static_cast<std::size_t>(number());
    tick_ += number();
    const std::int64_t duration = number();
    // A key of a later version is left for the reader to refuse, once it has seen the rules.
    add("[\"{}\",{},{}]", key < kKeyNames.size() ? kKeyNames[key] : "?", tick_, duration);
  }

  void addClick() {
    tick_ += number();
    const std::int64_t x = signedNumber();
    const std::int64_t y = signedNumber();
    add("[{},{},{}]", tick_, x, y);
  }

  std::int64_t number() {
    std::uint32_t value = 0;
    for (unsigned shift = 0; shift < kWidestNumber && !rest_.empty(); shift += 7) {
      const unsigned byte = static_cast<unsigned char>(rest_.front());
      rest_.remove_prefix(1);
      value |= (byte & 0x7FU) << shift;
      if (byte < kMoreFollows) {
        return value;
      }
    }
    result_.fault = UnpackFault::damaged;
    return 0;
  }

  std::int64_t signedNumber() {
    const std::int64_t folded = number();
    return folded % 2 == 0 ? folded / 2 : -(folded + 1) / 2;
  }

  std::string_view rest_;
  std::size_t mostBytes_;
  std::int64_t tick_ = 0;
  Unpacked result_;
};

}  // namespace

std::string tapeBytes(std::span<const Tape> tapes) {
  std::string bytes;
  for (const Tape& tape : tapes) {
    putNumber(bytes, tape.presses().size());
    Ticks last;
    for (const Press& press : tape.presses()) {
      putNumber(bytes, indexOf(press.key));
      putNumber(bytes, (press.start - last).count);
      putNumber(bytes, press.duration.count);
      last = press.start;
    }
    putNumber(bytes, tape.clicks().size());
    last = {};
    for (const auto& [tick, click] : tape.clicks()) {
      putNumber(bytes, (tick - last).count);
      putSigned(bytes, click.x.count);
      putSigned(bytes, click.y.count);
      last = tick;
    }
  }
  return bytes;
}

Unpacked loopsJson(std::string_view bytes, std::size_t mostBytes) {
  return TapeDecoder(bytes, mostBytes).run();
}

}  // namespace yesterself
