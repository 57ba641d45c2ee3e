#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>
#include <windows.h>

#include <memory>

#include "files/disk/disk_system.hpp"

namespace yesterself {

std::FILE* openNewFile(const std::filesystem::path& path) {
  // msvcrt.dll's fopen has no "x" mode.
  const int file =
      _wopen(path.c_str(), _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY, _S_IREAD | _S_IWRITE);
  return file < 0 ? nullptr : _fdopen(file, "wb");
}

std::FILE* openOwnStream(const std::filesystem::path& /*path*/) { return nullptr; }

bool syncFile(std::FILE* file) { return _commit(_fileno(file)) == 0; }

// NTFS keeps names in its journal, and has no call for this.
void syncFolder(const std::filesystem::path& /*folder*/) {}

void withFolderLocked(const std::filesystem::path& folder, const std::function<void()>& work) {
  // A folder itself cannot be locked.
  const std::unique_ptr<void, decltype(&CloseHandle)> lock(
      CreateFileW((folder / ".lock").c_str(), GENERIC_READ | GENERIC_WRITE,
                  FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr, OPEN_ALWAYS, FILE_ATTRIBUTE_HIDDEN,
                  nullptr),
      CloseHandle);
  OVERLAPPED fromStart{};
  LockFileEx(lock.get(), LOCKFILE_EXCLUSIVE_LOCK, 0, 1, 0, &fromStart);
  work();
  UnlockFileEx(lock.get(), 0, 1, 0, &fromStart);
}

}  // namespace yesterself
