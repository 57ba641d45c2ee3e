#include "app/shot.hpp"

#include <gif_lib.h>
#include <gmock/gmock.h>

#include <set>
#include <sstream>

#include "files/disk/disk.hpp"
#include "rig.hpp"
#include "support/scratch_folder.hpp"
#include "support/tiny_campaign.hpp"

namespace yesterself {
namespace {

using ::testing::HasSubstr;

class Shots : public ::testing::Test, public Rig {
 protected:
  std::filesystem::path planned(const std::string& steps) const {
    const std::filesystem::path file = scratch() / "a.replay.json";
    writeTestFile(file, R"({"level": {"map": ["P...C#"]}, "loops": [{"plan": [)" + steps + "]}]}");
    return file;
  }

  std::string pictureOf(const std::filesystem::path& source, ShotOptions shot = {}) {
    shot.out = scratch() / (shot.out.empty() ? "a.png" : shot.out);
    shot.width = 320;
    shot.height = 180;
    std::filesystem::remove(shot.out);
    status = takeShot(source, shot, errors);
    return contentsOf(shot.out);
  }

  ExitStatus status = ExitStatus::success;
  std::ostringstream errors;
};

TEST_F(Shots, APlanThatFailsIsPicturedUpToThatStep) {
  const std::string whole = pictureOf(planned(R"("go 2,0", "wait 1")"));
  EXPECT_TRUE(pictureOf(planned(R"("go 2,0", "wait 1", "go 5,0", "go 0,0")")) == whole);
  EXPECT_EQ(status, ExitStatus::badInput);
  EXPECT_THAT(errors.str(), HasSubstr("step 3"));
}

TEST_F(Shots, APlanThatFailsIsWatchedAfterANotice) {
  launch();
  drop(planned(R"("go 2,0", "go 5,0")"));
  EXPECT_NE(screen(), "watch");
  tap({SDL_SCANCODE_RETURN});
  EXPECT_EQ(screen(), "watch");
}

TEST_F(Shots, AGifHasAFrameForEachTwentiethOfASecond) {
  const auto framesOf = [this](const std::string& steps) {
    pictureOf(planned(steps), {.out = "a.GIF"});
    GifFileType* gif = DGifOpenFileName(pathText(scratch() / "a.GIF").c_str(), nullptr);
    const int frames = gif != nullptr && DGifSlurp(gif) == GIF_OK ? gif->ImageCount : 0;
    DGifCloseFile(gif, nullptr);
    return frames;
  };
  EXPECT_NEAR(framesOf(R"("wait 1", "warp")") - framesOf(R"("wait 0.5", "warp")"), 10, 1);
}

TEST_F(Shots, TheResultsSaveAWinAsAGif) {
  launch();
  startPlaying();
  winLevel();
  tap({SDL_SCANCODE_UP, SDL_SCANCODE_UP, SDL_SCANCODE_UP, SDL_SCANCODE_RETURN});
  await("dialog");
  const auto saved = listFolder(playerFolder() / "exports").value.value();
  ASSERT_EQ(saved.size(), 1U);
  EXPECT_TRUE(contentsOf(saved.front()).starts_with("GIF89a"));
}

TEST_F(Shots, AWinByTakingOverAReplayIsKeptAndSaid) {
  launch();
  drop(planned(R"("go core", "warp")"));
  tap({SDL_SCANCODE_TAB, SDL_SCANCODE_M, SDL_SCANCODE_TAB});
  await("dialog");
  EXPECT_EQ(listFolder(playerFolder() / "replays").value.value().size(), 1U);
  tap({SDL_SCANCODE_RETURN});
  EXPECT_EQ(screen(), "title");
}

TEST_F(Shots, PathsAndTheGridEachAddToThePicture) {
  const auto replay = planned(R"("go core", "warp")");
  const std::set pictures{pictureOf(replay), pictureOf(replay, {.paths = true}),
                          pictureOf(replay, {.grid = true})};
  EXPECT_EQ(pictures.size(), 3U);
}

}  // namespace
}  // namespace yesterself
