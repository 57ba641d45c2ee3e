#include <gtest/gtest.h>
#include "studio.hpp"
#include "support/scenes.hpp"
#include "view/palette.hpp"
using namespace yesterself;
static void save(Studio& s, const Scene& sc, std::string n){ savePng(s.picture(sc), "/tmp/vw/"+n+".png"); }
static Blueprint zoo(std::string theme){
  auto b = sketch({
"################################",
"######....................######",
"###..........................###",
"#..............................#",
"#..............................#",
"#.............................C#",
"#..................H############",
"######...===.......H....########",
"####...............H...........#",
"###................H...........#",
"###................H...........#",
"###................H.......%%..#",
"###..P.............H.......%%..#",
"############..##################",
"############^^##################",
"################################"},{
 {Plate{{"a"}},{2,6}},{Lever{{"b"}},{8,12}},{Button{{"c"}},{10,12}},{Beacon{{"d"}},{8,3}},{Timer{{"e"},1_seconds,2_seconds},{12,2}},
 {Door{when("a")},{24,4}},{Gate{},{22,4}},{Gate{SelfKind::live},{26,4}},{Lift{when("b"),{15,4}},{15,9}},{Mover{{{12,9}}},{7,9}},
 {Scale{{25,10},Tiles{1}},{21,10}},{Conveyor{Tiles{3}},{15,13}},{Spring{},{18,12}},{Crumble{Tiles{2}},{12,7}},{Crate{},{21,12}},{Crate{true},{22,12}},{Bomb{},{24,12}},
 {Laser{Direction::down,when("e")},{28,2}},{Cannon{{kTilePerSecond*-4,kTilePerSecond*-6},2_seconds,{},true},{20,5}},{Crawler{},{29,12}},{Stasis{{Tiles{2},Tiles{3}},when("!c")},{4,3}},{Sign{"x"},{3,12}},{Plate{{"d"},2},{10,6}}});
  b.theme=theme; return b;
}
TEST(Gallery, Themes){
  for (auto& t: allThemes()){ Studio s(zoo(std::string(t.name)),3); s.canvas=Canvas({1280,640}); s.place(SelfId{0},{2,6}); s.place(SelfId{1},{9,6});
   s.play(14_ticks,{Key::right}); s.play(12_ticks,{Key::right,Key::jump}); save(s,s.scene(),"t-"+std::string(t.name)); }
}
TEST(Gallery, Effects){
  int n=0; auto name=[&]{return "e"+std::to_string(100+n++);};
  for (auto [k,ages] : std::vector<std::pair<EventKind,std::vector<int>>>{{EventKind::warped,{5,14,22}},{EventKind::won,{8,30,70}},{EventKind::exploded,{3,14,40}},{EventKind::tookCore,{10}},{EventKind::clicked,{10}},{EventKind::wallBlasted,{15}}})
   for(int a:ages){ Studio s(studioRoom(),2); s.place(SelfId{1},{9,6}); s.play(30_ticks); bool pod=k==EventKind::warped||k==EventKind::won; s.report(k,pod?Tile{2,6}:Tile{6,4}); if(pod) s.world.selves[0].presence=Presence::home; s.play(Ticks{a}); save(s,s.scene(),name()); }
  for (auto k:{FailureKind::dead,FailureKind::stranded,FailureKind::died}) for(float o:{0.15f,3.f}){ Studio s(studioRoom({{Door{when("a")},{8,5}},{Plate{{"a"}},{4,6}}}),2); SelfId id=k==FailureKind::dead?SelfId{1}:SelfId{0}; s.place(id,{7,6}); s.play(30_ticks);
    s.world.failure=Failure{k,{},id,29_ticks}; if(k!=FailureKind::stranded) s.world.self(id).presence=Presence::dead; Scene sc=s.scene(); sc.overtime=o;
    if(k==FailureKind::stranded){sc.overlays.trails={{id,DrawnPath::Style::expected,{floorOf({2,6}),floorOf({9,6}),floorOf({10,4})}},{id,DrawnPath::Style::actual,{floorOf({2,6}),floorOf({7,6})}}}; sc.overlays.highlighted={ThingId{}};} save(s,sc,name()); }
  Studio s(studioRoom(),4); s.place(SelfId{0},{5,6}); s.place(SelfId{1},{7,6}); s.play(30_ticks); s.place(SelfId{2},{40,3}); Scene sc=s.scene(); sc.rewind=1; save(s,sc,name()); sc.rewind=0;
  sc.overlays={.trails={{SelfId{1},{}, {floorOf({7,6}),floorOf({9,4}),floorOf({10,6})}}},.countdowns={{SelfId{0},3_seconds,5_seconds},{SelfId{1},3_seconds,5_seconds,true}},.outlines={{SelfId{4},floorOf({4,3})}},.paradoxAhead=floorOf({10,6})}; save(s,sc,name());
  sc.overlays={.landing=Landing{LoadKind::bomb,floorOf({8,6}),{centreOf(Tile{2,6}),centreOf(Tile{5,3}),centreOf(Tile{8,6})}}}; save(s,sc,name());
}
TEST(Gallery, Poses){
  int n=0;
  auto shot=[&](Studio& s){ Canvas c=s.canvas.layer({320,360}); Scene sc=s.scene(); s.stage.draw(c,sc,{c.bounds(),feetOf(sc,s.world.liveId())-Vec2{0,0.6f},110}); savePng(c.image(),"/tmp/vw/p"+std::to_string(100+n++)+".png");};
  auto room=[](std::vector<Thing> t={}){auto b=studioRoom(t); for(int y=3;y<7;y++) b.map.set({10,y},Terrain::ladder); return b;};
  {Studio s(room()); shot(s); s.place({}, {5,6}); s.play(5_ticks); shot(s); s.play(12_ticks,{Key::right}); shot(s); s.play(5_ticks,{Key::right}); shot(s); s.play(4_ticks,{Key::left}); shot(s); s.play(8_ticks,{Key::left}); s.play(8_ticks,{Key::left,Key::jump}); shot(s); s.play(17_ticks,{Key::left}); shot(s); while(!s.world.live().body.footing) s.play(1_ticks); s.play(1_ticks); shot(s); s.play(30_ticks); s.place({}, {10,6}); s.play(20_ticks,{Key::up}); shot(s);}
  for (Kind k: {Kind{Crate{}},Kind{Bomb{}}}){Studio s(room({{k,{6,6}}})); s.place({}, {5,6}); s.play(5_ticks); s.play(30_ticks,{Key::use}); shot(s);}
  {Studio s(room(),2); s.place({}, {5,6}); s.place(SelfId{1},{5,4}); s.play(50_ticks); shot(s);}
  {Studio s(room(),4); shot(s);}
  {Studio s(room({{Stasis{},{5,4}}})); s.place({}, {5,2}); s.play(70_ticks); shot(s);}
  {Studio s(room({{Lever{{"a"}},{6,6}}})); s.place({}, {5,6}); s.play(5_ticks); s.play(5_ticks,{Key::use}); shot(s);}
  {Studio s(room()); s.place({}, {10,1}); s.play(1_ticks); s.place({}, {5,6}); s.play(55_ticks); shot(s);}
  {Studio s(room({{Crawler{Facing::left},{6,6}}})); s.place({}, {5,6}); s.play(60_ticks); shot(s);}
  {Studio s(room({{Spring{},{6,6}}})); s.place({}, {5,6}); s.play(18_ticks,{Key::right}); shot(s);}
}
