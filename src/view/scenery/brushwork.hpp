#pragma once

#include "files/pack/theme_file.hpp"
#include "platform/art.hpp"
#include "view/palette.hpp"
#include "view/pen.hpp"

// What is done to a theme's flat pictures as they are painted.
namespace yesterself {

/// Lightens and darkens it in short strokes, as gouache dries. `tileSize` sets their length.
/// `top` is the row of a taller picture at which the image starts.
void addBrushMarks(Image& image, float tileSize, int top = 0);
/// Takes it towards `haze` by that colour's alpha, and keeps its outline.
void addHaze(Image& image, Colour haze);
Image mirrored(Image image);

struct Finish {
  Colour haze = kClear;
  bool mirrored = false;
};

/// One of a theme's pictures at the pen's scale, painted once and kept.
Picture keptPicture(const Pen& pen, const ThemePicture& picture, Finish finish = {});

}  // namespace yesterself
