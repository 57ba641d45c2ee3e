#include "sim/legs.hpp"

#include <algorithm>

#include "sim/motion.hpp"

namespace yesterself {
namespace {

/// One self's movement in one tick.
class Stride {
 public:
  Stride(Step& step, SelfId id, const Input& input)
      : step_(step),
        id_(id),
        self_(step.world.self(id)),
        body_(self_.body),
        input_(input),
        motion_(step, id),
        sideways_(axis(input.held, Key::left, Key::right)),
        downwards_(axis(input.held, Key::up, Key::down)) {}

  void take() {
    if (sideways_ != 0) {
      self_.facing = static_cast<Facing>(sideways_);
    }
    preferStillHead();
    const Point carry = motion_.carry();
    const bool jumped = jump(carry);
    if (downwards_ != 0 && !jumped) {
      grabLadder();
    }
    if (self_.climbing) {
      climb();
    } else {
      run(carry.x);
      // A jump off something that is rising starts from where that has got to.
      fall(jumped ? std::min(carry.y, 0_sub) : 0_sub);
    }
  }

 private:
  /// A head never drags a self that also stands on one that keeps still.
  void preferStillHead() {
    if (body_.footing.on != Footing::On::head ||
        step_.world.selves[body_.footing.index].body.moved == Point{}) {
      return;
    }
    for (std::size_t index = 0; index < indexOf(id_); ++index) {
      const Footing head{Footing::On::head, static_cast<std::uint16_t>(index)};
      const std::optional<Surface> surface = surfaceOf(step_.world, head);
      if (surface && surface->moved == Point{} && surface->top == body_.feet.y &&
          surface->spans(boxOf(body_))) {
        body_.footing = head;
        return;
      }
    }
  }

  bool jump(Point carry) {
    if (self_.jumping && !input_.held.has(Key::jump)) {
      body_.velocity.y = std::max(body_.velocity.y, -kTuning.releasedJumpSpeed);
      self_.jumping = false;
    }
    const bool supported = isSupported(self_);
    const bool pressed = input_.pressed.has(Key::jump);
    const bool able = supported || self_.coyote > 0_ticks;
    const bool wanted = pressed || self_.jumpBuffer > 0_ticks;
    self_.coyote = supported ? kTuning.coyoteTime : std::max(self_.coyote - 1_ticks, 0_ticks);
    self_.jumpBuffer = pressed ? kTuning.jumpBuffer : std::max(self_.jumpBuffer - 1_ticks, 0_ticks);
    if (!able || !wanted) {
      return false;
    }
    const bool dropsThrough = downwards_ > 0 && body_.footing && !motion_.onSolid();
    self_.coyote = self_.jumpBuffer = 0_ticks;
    self_.climbing = false;
    body_.footing = {};
    if (dropsThrough) {
      body_.feet.y += 1_sub;
      body_.velocity.y = std::max(carry.y, 0_sub);
      return false;
    }
    body_.velocity.y = -kTuning.jumpSpeed;
    self_.jumping = true;
    step_.report(EventKind::jumped, body_.feet, id_);
    return true;
  }

  void run(Subpixels carry) {
    Subpixels& speed = body_.velocity.x;
    const bool speedingUp = sideways_ != 0 && sign(speed) != -sideways_;
    speed = approach(speed, kTuning.runSpeed * sideways_,
                     speedingUp ? kTuning.acceleration : kTuning.braking);
    const Subpixels distance = speed + carry;
    const Footing wall = motion_.slide(distance);
    if (!wall || (sign(distance) == sideways_ && slipIntoGap(body_.velocity.y + kTuning.gravity))) {
      return;
    }
    self_.stoppedBy = thingOf(step_.world, wall);
    if (sign(speed) == sign(distance)) {
      speed = 0_sub;
    }
  }

  /// A gap as tall as the self would otherwise be passed between one tick and the next.
  /// `travel` is how far down from the feet its floor may be, or how far up if negative.
  bool slipIntoGap(Subpixels travel) {
    const int row = tileIndex(body_.feet.y) - (travel < 0_sub ? 1 : 0);
    const int column = tileIndex(body_.feet.x) + sideways_;
    const Obstacles& walls = motion_.obstacles();
    const bool floored =
        walls.at(column, row + 1) || (step_.level.cell(column, row + 1) & kLedgeCell) != 0;
    if (body_.footing || body_.feet.y % kTile == 0_sub ||
        abs(tileEdge(row + 1) - body_.feet.y) > abs(travel) || walls.at(column, row) ||
        !walls.at(column, row - 1) || !floored) {
      return false;
    }
    body_.feet.y = tileEdge(row + 1);
    body_.velocity.y = 0_sub;
    motion_.slide(kTuning.acceleration * sideways_);
    return true;
  }

  /// Slides a rising head past a corner that it only just clips.
  void roundCorner(Subpixels goal) {
    if (motion_.headroom(goal) == goal) {
      return;
    }
    const Box box = boxOf(body_);
    const Subpixels seam = tileEdge(columnsOf(box).last);
    const Subpixels shift = seam < body_.feet.x ? seam - box.left : seam - box.right;
    if (seam <= box.left || abs(shift) > kTuning.cornerCorrection || sign(shift) == -sideways_) {
      return;
    }
    body_.feet.x += shift;
    if (motion_.headroom(goal) != goal) {
      body_.feet.x -= shift;
    }
  }

  void fall(Subpixels boost) {
    const Subpixels speed = body_.velocity.y;
    const bool wasAirborne = !body_.footing;
    if (speed + kTuning.gravity < 0_sub) {
      roundCorner(body_.feet.y + speed + kTuning.gravity + boost);
    }
    if (motion_.fall(boost)) {
      step_.report(EventKind::bumped, body_.feet - Point{0_sub, body_.height}, id_);
    }
    self_.jumping = self_.jumping && body_.velocity.y < 0_sub;
    if (wasAirborne && body_.footing) {
      step_.report(EventKind::landed, body_.feet, id_, thingOf(step_.world, body_.footing),
                   abs(speed));
    }
  }

  bool ladderAt(Subpixels y) const {
    const int column = columnAt(body_.feet.x, self_.facing);
    return (step_.level.cell(column, tileIndex(y)) & kLadderCell) != 0;
  }
  bool ladderBehind() const {
    return ladderAt(body_.feet.y - 1_sub) || ladderAt(body_.feet.y - body_.height);
  }

  void grabLadder() {
    const bool inReach = downwards_ < 0 ? ladderBehind() : ladderAt(body_.feet.y);
    if (inReach && !self_.climbing && !self_.carrying && !self_.jumping) {
      self_.climbing = true;
      body_.velocity = {};
      step_.report(EventKind::grabbedLadder, centreOf(body_), id_);
    }
  }

  void climb() {
    const Subpixels middle = tileMiddle(columnAt(body_.feet.x, self_.facing));
    const Subpixels toMiddle = approach(0_sub, middle - body_.feet.x, kTuning.climbSpeed);
    const Footing wall = motion_.slide(sideways_ != 0 ? kTuning.climbSpeed * sideways_ : toMiddle);
    self_.stoppedBy = thingOf(step_.world, wall);
    if (wall && sideways_ != 0 &&
        (slipIntoGap(kTuning.ladderExit) || slipIntoGap(-kTuning.ladderExit))) {
      self_.climbing = false;
      return;
    }

    const bool goingDown = downwards_ > 0 && ladderAt(body_.feet.y);
    if (goingDown && !motion_.onSolid()) {
      body_.feet.y += body_.feet.y % kTile == 0_sub ? 1_sub : 0_sub;  // Past the ledge on top.
    }
    motion_.climb(kTuning.climbSpeed * downwards_);
    if (downwards_ < 0 && !ladderBehind()) {
      motion_.climb(kTuning.climbSpeed);  // Back down on to that ledge.
    }
    self_.climbing =
        goingDown ? ladderBehind() || ladderAt(body_.feet.y) : ladderBehind() && !body_.footing;
  }

  Step& step_;
  SelfId id_;
  Self& self_;
  Body& body_;
  const Input& input_;
  Motion motion_;
  int sideways_;
  int downwards_;
};

}  // namespace

// Most of a tick is spent here, and a third of that was calls.
[[gnu::flatten]] void moveSelf(Step& step, SelfId id, const Input& input) {
  Stride{step, id, input}.take();
}

}  // namespace yesterself
