#include "platform/gpu/mesher.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>
#include <variant>
#include <vector>

#include "platform/gpu/dots.hpp"
#include "platform/gpu/triangles.hpp"

// SDL_Renderer has no shaders, and reading back is slow. So a drain changes the colours of the
// marks under it, and a slide draws the marks under it again.

namespace yesterself {
namespace {

/// What drains do to a colour: some of it is kept, and its brightness is added in a tint.
struct Wash {
  Share kept = kWholeShare;
  Texel tint = 0;  ///< With no alpha.

  bool none() const { return kept == kWholeShare; }
  Texel keptOf(Texel texel) const {
    return (dimmed(texel, kept) & 0x00ffffffU) | (texel & 0xff000000U);
  }
  Texel addedTo(Texel texel) const { return dimmed(tint, shareOfAlpha(greyOf(texel))); }
  Texel of(Texel texel) const { return none() ? texel : keptOf(texel) + addedTo(texel); }

  Wash then(const Drain& drain) const {
    const Wash next{kWholeShare - drain.amount, dimmed(drain.tint, drain.amount) & 0x00ffffffU};
    return {kept * next.kept / kWholeShare, next.of(tint) + dimmed(next.tint, kept)};
  }
};

/// The rest of `outer`, which holds `inner`.
std::array<Rect, 4> around(const Rect& outer, const Rect& inner) {
  return {{{outer.x, outer.y, outer.w, inner.y - outer.y},
           {outer.x, inner.bottom(), outer.w, outer.bottom() - inner.bottom()},
           {outer.x, inner.y, inner.x - outer.x, inner.h},
           {inner.right(), inner.y, outer.right() - inner.right(), inner.h}}};
}

class Mesher {
 public:
  Mesher(Mesh& mesh, const DrawList& list, Textures& textures, const PictureFinder& find)
      : mesh_(mesh), list_(list), textures_(textures), find_(find) {
    for (const Mark& mark : list.marks) {
      if (std::holds_alternative<Drain>(mark.what)) {
        drains_.push_back(&mark);
      }
    }
  }

  /// What the marks show in `window`, moved by `shift`.
  void addMarks(std::span<const Mark> marks, const Rect& window, Vec2 shift) {
    for (const Mark& mark : marks) {
      const Rect box = intersection(mark.box, window);
      if (box.empty()) {
        continue;
      }
      if (const auto* slide = std::get_if<Slide>(&mark.what)) {
        const auto under = marks.first(&mark - marks.data());
        for (const float by :
             {static_cast<float>(slide->pixels), static_cast<float>(slide->pixels) - mark.box.w}) {
          addMarks(under, intersection(box.moved({-by, 0}), mark.box), shift + Vec2{by, 0});
        }
      } else {
        addDrained({mark, box, shift}, drains_);
      }
    }
  }

 private:
  /// Part of a mark, and how it is shown.
  struct Piece {
    const Mark& mark;
    Rect box;
    Vec2 shift;
    Wash wash;
  };

  void addDrained(const Piece& piece, std::span<const Mark* const> drains) {
    if (drains.empty()) {
      std::visit([&](const auto& what) { this->add(what, piece); }, piece.mark.what);
      return;
    }
    const Mark& drain = *drains.front();
    const Rect inside = intersection(piece.box, drain.box);
    if (&drain < &piece.mark || inside.empty()) {
      addDrained(piece, drains.subspan(1));
      return;
    }
    addDrained({piece.mark, inside, piece.shift, piece.wash.then(std::get<Drain>(drain.what))},
               drains.subspan(1));
    for (const Rect& outside : around(piece.box, inside)) {
      if (!outside.empty()) {
        addDrained({piece.mark, outside, piece.shift, piece.wash}, drains.subspan(1));
      }
    }
  }

  template <class AddTriangles>
  void addShape(const Piece& piece, SDL_Texture* texture, AddTriangles addThem) {
    mesh_.use(texture);
    const Mesh::Start start = mesh_.end();
    addThem();
    if (piece.mark.cut || piece.box != piece.mark.box) {
      mesh_.clip(start, piece.box);
    }
    if (piece.shift != Vec2{}) {
      mesh_.move(start, piece.shift);
    }
  }

  template <class... Shape>
  void addPainted(const Piece& piece, Texel colour, const Shape&... shape) {
    const TexturePart white = textures_.white();
    addShape(piece, white.texture,
             [&] { addTriangles(mesh_, shape..., {piece.wash.of(colour), white.uv.centre()}); });
  }

  void addQuad(const Piece& piece, const TexturePart& part, Vec2 corner, Vec2 across, Vec2 down,
               Texel top, Texel bottom) {
    const Rect& uv = part.uv;
    const Vec2 last{std::min(uv.right(), 1.0F), std::min(uv.bottom(), 1.0F)};
    const std::array<Vertex, 4> corners{{{corner, vertexColour(top), uv.corner()},
                                         {corner + across, vertexColour(top), {last.x, uv.y}},
                                         {corner + across + down, vertexColour(bottom), last},
                                         {corner + down, vertexColour(bottom), {uv.x, last.y}}}};
    addShape(piece, part.texture, [&] { mesh_.addConvex(corners); });
  }

  void addBox(const Piece& piece, const TexturePart& part, const Rect& area, Texel top,
              Texel bottom) {
    addQuad(piece, part, area.corner(), {area.w, 0}, {0, area.h}, piece.wash.of(top),
            piece.wash.of(bottom));
  }

  void add(const Fill& fill, const Piece& piece) {
    addBox(piece, textures_.white(), fill.area, fill.top, fill.bottom);
  }
  void add(const Glow& glow, const Piece& piece) {
    addBox(piece, textures_.glow(), glow.area, glow.colour, glow.colour);
  }
  void add(const RoundShape& shape, const Piece& piece) {
    if (!isCutFromADot(shape)) {
      addPainted(piece, shape.colour, shape);
      return;
    }
    const TexturePart dots = textures_.dots();
    addShape(piece, dots.texture,
             [&] { addCutFromADot(mesh_, shape, piece.wash.of(shape.colour), dots.uv); });
  }
  void add(const ArcShape& arc, const Piece& piece) { addPainted(piece, arc.colour, arc); }
  void add(const ConvexShape& shape, const Piece& piece) {
    addPainted(piece, shape.colour, list_.sidesOf(shape), piece.box);
  }
  void add(const Stamp& stamp, const Piece& piece) {
    const auto addPart = [&](TexturePart part, Texel tint) {
      const Rect whole = rectOf(stamp.picture.size());
      const Rect& source = stamp.source;
      const Vec2 corner = part.uv.at(source.x / whole.w, source.y / whole.h);
      part.uv = {corner.x, corner.y, part.uv.w * source.w / whole.w,
                 part.uv.h * source.h / whole.h};
      addQuad(piece, part, stamp.corner, stamp.across, stamp.down, tint, tint);
    };
    if (piece.wash.none()) {
      addPart(find_(stamp.picture), stamp.tint);
    } else {
      addPart(find_(stamp.picture), piece.wash.keptOf(stamp.tint));
      addPart(textures_.greyPartOf(stamp.picture), piece.wash.addedTo(stamp.tint));
    }
  }
  void add(const Drain& /*drain*/, const Piece& /*piece*/) const {}
  void add(const Slide& /*slide*/, const Piece& /*piece*/) const {}

  Mesh& mesh_;
  const DrawList& list_;
  Textures& textures_;
  const PictureFinder& find_;
  std::vector<const Mark*> drains_;
};

}  // namespace

void buildMesh(Mesh& mesh, const DrawList& list, Textures& textures, const PictureFinder& find) {
  mesh.clear();
  Mesher(mesh, list, textures, find).addMarks(list.marks, rectOf(list.size), {});
}

}  // namespace yesterself
