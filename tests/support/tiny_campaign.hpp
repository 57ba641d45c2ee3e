#pragma once

#include <filesystem>
#include <fstream>
#include <string>

namespace yesterself {

inline void writeTestFile(const std::filesystem::path& file, const std::string& text) {
  std::filesystem::create_directories(file.parent_path());
  std::ofstream(file) << text;
}

/// One jump takes the core, and all of it is inside the pod.
inline std::string hopLevelText(const std::string& name) {
  return R"({"name": ")" + name + R"(", "par": 1, "max_loops": 16,
    "hints": ["Look up.", "It is close.", "Press {jump}."],
    "map": ["#########", "#.......#", "#C......#", "#P......#", "#########"]})";
}

/// Two worlds, of five such levels and of one: `1-dawn/1.json`, named "dawn 1", and so on. Each has
/// a solution that warps at tick 100. The first level and both endings have a story.
inline void writeTinyCampaign(const std::filesystem::path& folder) {
  const auto writeWorld = [&](const std::string& number, const std::string& name, int levels) {
    const std::filesystem::path world = folder / (number + "-" + name);
    writeTestFile(world / "pack.json", R"({"story": {"1": "It begins."}, "ending": "It ends."})");
    for (int level = 1; level <= levels; ++level) {
      const std::string stem = std::to_string(level);
      writeTestFile(world / (stem + ".json"), hopLevelText(name + " " += stem));
      writeTestFile(world / (stem + ".solution.json"),
                    R"({"loops": [{"keys": [["jump", 0, 5], ["warp", 100, 1]]}], "level": ")" +
                        stem + R"(.json"})");
    }
  };
  writeWorld("1", "dawn", 5);
  writeWorld("2", "dusk", 1);
}

}  // namespace yesterself
