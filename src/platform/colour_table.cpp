#include "platform/colour_table.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

namespace yesterself {
namespace {

constexpr std::size_t kColourCells = std::size_t{1} << 18U;

using Channels = std::array<float, 3>;

std::size_t colourCellOf(Texel texel) {
  return (texel >> 6U & 0x3f000U) | (texel >> 4U & 0xfc0U) | (texel >> 2U & 0x3fU);
}

Channels channelsOfCell(std::size_t cell) {
  const auto channel = [cell](unsigned shift) {
    return static_cast<float>(cell >> shift & 63U) * 4 + 1.5F;
  };
  return {channel(12), channel(6), channel(0)};
}

struct WeightedColour {
  Channels channels;
  float weight = 0;
};

/// Colours that one entry of the table stands for.
struct ColourBox {
  explicit ColourBox(std::span<WeightedColour> inside) : colours(inside) {
    for (std::size_t axis = 0; axis < mean.size(); ++axis) {
      double weight = 0;
      double sum = 0;
      double squares = 0;
      for (const WeightedColour& colour : colours) {
        const double value = colour.channels[axis];
        weight += colour.weight;
        sum += colour.weight * value;
        squares += colour.weight * value * value;
      }
      mean[axis] = static_cast<float>(sum / weight);
      if (const double spread = squares - sum * sum / weight;
          colours.size() > 1 && spread > error) {
        error = spread;
        widest = axis;
      }
    }
  }

  std::span<WeightedColour> colours;
  Channels mean{};
  std::size_t widest = 0;
  double error = 0;
};

}  // namespace

ColourTable::ColourTable() : counts_(kColourCells), nearest_(kColourCells, -1) {}

void ColourTable::sample(const Image& image) {
  for (int y = 0; y < image.height(); ++y) {
    for (const Texel texel : image.row(y)) {
      ++counts_[colourCellOf(texel)];
    }
  }
}

void ColourTable::choose(std::size_t most) {
  std::vector<WeightedColour> seen;
  for (std::size_t cell = 0; cell < counts_.size(); ++cell) {
    // By the root, or the sky would leave no colours for the robots.
    if (counts_[cell] > 0 || cell == 0) {
      seen.push_back({channelsOfCell(cell), std::sqrt(static_cast<float>(counts_[cell] + 1))});
    }
  }
  std::vector boxes{ColourBox{seen}};
  while (boxes.size() < most) {
    ColourBox& worst = *std::ranges::max_element(boxes, {}, &ColourBox::error);
    const std::span<WeightedColour> all = worst.colours;
    const auto upper = std::ranges::partition(all, [&](const WeightedColour& colour) {
      return colour.channels[worst.widest] < worst.mean[worst.widest];
    });
    if (upper.empty() || upper.size() == all.size()) {
      break;
    }
    worst = ColourBox{all.first(all.size() - upper.size())};
    boxes.emplace_back(all.last(upper.size()));
  }
  for (const ColourBox& box : boxes) {
    const auto byte = [&](std::size_t axis) { return static_cast<std::uint8_t>(box.mean[axis]); };
    colours_.push_back({byte(0), byte(1), byte(2)});
  }
}

std::uint8_t ColourTable::nearest(Texel texel) {
  const std::size_t cell = colourCellOf(texel);
  if (nearest_[cell] < 0) {
    const Channels wanted = channelsOfCell(cell);
    const auto best = std::ranges::min_element(colours_, {}, [&](Colour colour) {
      const Channels off{wanted[0] - static_cast<float>(colour.r),
                         wanted[1] - static_cast<float>(colour.g),
                         wanted[2] - static_cast<float>(colour.b)};
      return off[0] * off[0] + off[1] * off[1] + off[2] * off[2];
    });
    nearest_[cell] = static_cast<std::int16_t>(best - colours_.begin());
  }
  return static_cast<std::uint8_t>(nearest_[cell]);
}

}  // namespace yesterself
