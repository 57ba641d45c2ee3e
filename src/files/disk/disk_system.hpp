#pragma once

#include <cstdio>
#include <filesystem>
#include <functional>

// The calls that differ between systems. One that fails leaves its reason in `errno`.

namespace yesterself {

/// For writing bytes. Null, with `EEXIST`, if the file is there already.
std::FILE* openNewFile(const std::filesystem::path& path);

/// For a name such as `/dev/stdout`, which stands for a stream that the program has open: a handle
/// that writes at that stream's place. Null for any other name.
std::FILE* openOwnStream(const std::filesystem::path& path);

bool syncFile(std::FILE* file);
/// Makes a new or changed name in the folder outlast a power cut, where the system can.
void syncFolder(const std::filesystem::path& folder);

/// Waits for any other window of the game to leave the folder, and keeps them out during `work`.
/// On a disk that has no locks, the work is done all the same.
void withFolderLocked(const std::filesystem::path& folder, const std::function<void()>& work);

}  // namespace yesterself
