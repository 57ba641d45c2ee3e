#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <string>

#include "files/problem.hpp"

namespace yesterself {

/// The interface's text in one language, by key.
using TextTable = std::map<std::string, std::string, std::less<>>;

Loaded<TextTable> loadTextTable(const std::filesystem::path& path);

}  // namespace yesterself
