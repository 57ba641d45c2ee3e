#pragma once

namespace yesterself {

// A level is made of things, and the rules of a thing take the level: this breaks the circle.
class Level;
struct Body;
struct Click;
struct CrawlerState;
struct Step;
struct World;

}  // namespace yesterself
